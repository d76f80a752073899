# Formats, buffers and files.
using Printf

shown(x) = (show(x); println())

# The candidates after a message name files, so they are left out.
function failure(action)
    try
        action()
        println("no error")
    catch e
        println(first(split(sprint(showerror, e), "\n\nC")))
    end
end

shown(@sprintf("%d|%5d|%-5d|%05d|%+d|% d|%.3d|%i", 1,2,3,-4,5,6,7,8))
shown(@sprintf("%x|%X|%#x|%o|%#o|%04x|%x|%#06x", 255,255,255,8,8,10,-255,1))
shown(@sprintf("%d %d %d %d", 1.5, 2.5, true, 0xff))
shown(@sprintf("%d %5d", 1e20, NaN))
shown(@sprintf("%d", typemin(Int)))
shown(@sprintf("%f|%.2f|%8.3f|%-8.1f|%08.2f|%+.0f|%#.0f|%.0f", 1,2.345,π,1.25,-1.5,2.5,1.0,0.5))
shown(@sprintf("%e|%.2E|%12.3e|%.0e", 1234.5,1e-10,-1.0,15.0))
shown(@sprintf("%g|%g|%g|%.3g|%G|%10g|%#g|%g|%.0g", 1.0,1e-5,1234567.0,1234.5,1e-10,0.5,1.0,0.0,15.0))
shown(@sprintf("%f|%5.1f|%05f|%+f|%e|%+f", Inf,NaN,-Inf,Inf,NaN,NaN))
shown(@sprintf("%.10f|%.3f|%.2f|%.1f", 0.1f0,1//3,Float16(1.5),-0.01))
shown(@sprintf("%s|%5s|%-5s|%.2s|%s|%s|%5s|%#s", "a","é",:b,"abcdef",[1,2],1.5,nothing,"q"))
shown(@sprintf("%c|%3c|%c|%%|%c", 'a','é',65,"xy"))
shown(@sprintf("%*d|%.*f|%-*s|", 4,1,2,π,3,"a"))
shown(@sprintf("%a|%.2a", 1.5,0.1))
shown(@sprintf("%s", 1f0))
shown(@sprintf("%05s|", "a"))
shown(@sprintf("%ld %lf", 1, 1.0))
shown(@sprintf("é%s\n",strip(" a")))
shown(@sprintf("%d", 4//2))
failure(() -> @sprintf("%f", 1+im))
shown(@sprintf("%x", 1.0))
shown(@sprintf("%d %d", (1,2)...))
let
    io=IOBuffer()
    print(io,1," ",2.5)
    println(io)
    n=write(io,"é",'c',0x41)
    @printf(io,"%d",3)
    show(io,"a")
    shown((n, position(io), String(take!(io)), take!(io)))
end
let
    io=IOBuffer("a\nb\r\n\nc")
    shown((readline(io), readline(io;keep=true), eof(io), readlines(io), eof(io), readline(io)))
end
let
    io=IOBuffer()
    write(io,1,2.5f0,Int16[1,2],true)
    seekstart(io)
    shown((read(io,Int), read(io,Float32), read(io,2), read(io), eof(io)))
end
let
    io=IOBuffer()
    print(io,"hello")
    seek(io,1)
    print(io,"EY")
    a=read(io,Char)
    seekend(io)
    print(io,"!")
    shown((a, String(take!(io))))
end
failure(() -> print(IOBuffer("a"),"b"))
failure(() -> read(IOBuffer(""),Int))
let
    p=tempname()
    open(p,"w") do io; println(io,"a b"); print(io,[1,2],"\n"); write(io,"c"); end
    open(io->print(io,"d\n"),p,"a")
    r=(isfile(p), filesize(p), read(p,String), readlines(p), [l for l in eachline(p)], readline(p), countlines(p), readchomp(p), open(readline,p), length(read(p)))
    rm(p)
    shown((r, isfile(p), ispath(p)))
end
let
    p=tempname()
    n=write(p,"xyz")
    io=open(p)
    a=(read(io,Char), position(io), eof(io), read(io,String), eof(io), isopen(io), typeof(io))
    close(io)
    rm(p)
    shown((n,a,isopen(io)))
end
let
    shown(mktempdir() do d; mkpath(joinpath(d,"a","b")); touch(joinpath(d,"f")); cp(joinpath(d,"f"),joinpath(d,"g")); mv(joinpath(d,"g"),joinpath(d,"h")); (readdir(d), isdir(joinpath(d,"a","b"))); end)
end
shown(joinpath("a","b.c"))
shown(joinpath("a/","/b"))
shown(basename("/a/b.c"))
shown(dirname("/a/b.c"))
shown(dirname("a"))
shown(dirname("/a"))
shown(splitext("a/b.c"))
shown(splitext(".rc"))
shown(splitext("a.b/c"))
shown(abspath("/a/../b/./c"))
shown(splitdir("a/b/"))
let
    ENV["ZZ"]="1"
    shown((ENV["ZZ"], get(ENV,"NOPE","d"), haskey(ENV,"PATH"), time()>1e9, sleep(0.001), flush(stdout), ARGS, print(devnull,1), sprint(print,1,2), sprint(io->show(io,1)), stdout isa IO))
end
let
    io=IOContext(IOBuffer(),:a=>1,:compact=>true)
    shown((get(io,:a,0), get(io,:b,0), haskey(io,:a), io[:compact], get(stdout,:compact,false)))
end
let
    shown(redirect_stdout(devnull) do; println("hidden"); 1; end)
end
