# Paths, the environment, the clock and the process.

export joinpath, basename, dirname, splitdir, splitext, isabspath, abspath, ispath, isfile, isdir, filesize, readdir, rm, mv,
    cp, touch, mkdir, mkpath, pwd, cd, tempdir, tempname, mktemp, mktempdir, ENV, time, sleep, exit

isabspath(path::AbstractString) = startswith(path, '/')
joinpath(path::AbstractString) = String(path)
joinpath(path::AbstractString, next::AbstractString, more::AbstractString...) =
    joinpath(isabspath(next) ? next : isempty(path) || endswith(path, '/') ? path * next : path * '/' * next, more...)

function abspath(path::AbstractString)
    kept = String[]
    for part in split(joinpath(pwd(), path), '/'; keepempty=false)
        part == ".." ? isempty(kept) || pop!(kept) : part == "." || push!(kept, part)
    end
    string('/', join(kept, '/'), !isempty(kept) && basename(path) in ("", ".") ? "/" : "")
end

function splitdir(path::AbstractString)
    slash = something(findlast('/', path), 0)
    folder = String(rstrip(path[1:slash], '/'))
    (isempty(folder) && slash > 0 ? "/" : folder, String(path[slash+1:end]))
end
dirname(path::AbstractString) = splitdir(path)[1]
basename(path::AbstractString) = splitdir(path)[2]

function splitext(path::AbstractString)
    dot = something(findlast('.', path), 0)
    dot > something(findlast('/', path), 0) + 1 || return (String(path), "")
    (String(path[1:prevind(path, dot)]), String(path[dot:end]))
end

function checked_path(path::AbstractString)
    '\0' in path && throw(ArgumentError("embedded NULs are not allowed in C strings: $(repr(path))"))
    String(path)
end

# See the builtin `path_size` for what its negative results mean.
ispath(path::AbstractString) = path_size(checked_path(path)) >= -2
isdir(path::AbstractString) = path_size(checked_path(path)) == -1
isfile(path::AbstractString) = path_size(checked_path(path)) >= 0
filesize(path::AbstractString) = max(0, path_size(checked_path(path)))

const error_number_names = ((2, "ENOENT"), (13, "EACCES"), (17, "EEXIST"), (20, "ENOTDIR"), (21, "EISDIR"),
    (39, "ENOTEMPTY"))

function path_error(call::String, number::Int, paths...)
    name = join(" ($name)" for (known, name) in error_number_names if known == number)
    IOError("$call($(join(map(repr, paths), ", "))): $(lowercase(error_number_text(number)))$name", -number)
end

function act_on_paths(call::String, action::Symbol, paths::AbstractString...)
    number = path_action(action, map(checked_path, paths)...)
    number == 0 ? nothing : throw(path_error(call, number, paths...))
end

@opaque function readdir(path::AbstractString=pwd(); join::Bool=false)
    names = path_entries(checked_path(path))
    names isa Int && throw(path_error("readdir", names, path))
    sort!(join ? joinpath.(path, names) : names)
end

# Removing is tried first, so a link to a directory goes and what it points to stays.
@opaque function rm(path::AbstractString; force::Bool=false, recursive::Bool=false)::Nothing
    path_action(:remove, checked_path(path)) == 0 && return nothing
    force && !ispath(path) && return nothing
    if recursive && isdir(path) && !is_link(path)
        foreach(entry -> rm(entry; force, recursive), readdir(path; join=true))
    end
    act_on_paths(isdir(path) ? "rm" : "unlink", :remove, path)
end
is_link(path::AbstractString) = path_action(:read_link, String(rstrip(path, '/'))) == 0

function refuse_to_replace(target::AbstractString, doing::String)
    ispath(target) && throw(ArgumentError("'$target' exists. `force=true` is required to remove '$target' before $doing."))
end
function mv(source::AbstractString, target::AbstractString; force::Bool=false)
    force || refuse_to_replace(target, "moving")
    act_on_paths("rename", :rename, source, target)
    target
end
function cp(source::AbstractString, target::AbstractString; force::Bool=false)
    force || refuse_to_replace(target, "copying")
    write(target, read(source))
    target
end

touch(path::AbstractString) = (close(open(path, "a")); path)
mkdir(path::AbstractString) = (act_on_paths("mkdir", :mkdir, path); path)
function mkpath(path::AbstractString)
    isempty(path) || isdir(path) || (mkpath(dirname(path)); isdir(path)) || mkdir(path)
    path
end

pwd() = working_directory()
cd(path::AbstractString) = act_on_paths("cd", :enter, path)
function cd(work::Function, path::AbstractString)
    before = pwd()
    cd(path)
    try
        work()
    finally
        cd(before)
    end
end

tempdir() = String(chopsuffix(get(ENV, "TMPDIR", "/tmp"), "/"))
tempname(parent::AbstractString=tempdir(); suffix::AbstractString="") = joinpath(parent, "jl_" * unique_name() * suffix)
mktempdir(parent::AbstractString=tempdir()) = mkdir(tempname(parent))
mktemp(parent::AbstractString=tempdir()) = (path = tempname(parent); (path, open(path, "w+")))

function mktempdir(use::Function, parent::AbstractString=tempdir())
    path = mktempdir(parent)
    try
        use(path)
    finally
        rm(path; force=true, recursive=true)
    end
end
function mktemp(use::Function, parent::AbstractString=tempdir())
    path, io = mktemp(parent)
    try
        use(path, io)
    finally
        close(io)
        rm(path; force=true)
    end
end

# Programs start no other process, so a copy of the environment serves.
const ENV = Dict{String,String}(Pair(split(entry, '='; limit=2)...) for entry in environment_entries() if '=' in entry)

time() = wall_clock_microseconds() / 1.0e6
function sleep(seconds::Real)
    seconds >= 0 || throw(ArgumentError("cannot sleep for $seconds seconds"))
    sleep_microseconds(ceil(Int, seconds * 1.0e6))
end
exit(status::Integer=0) = exit_process(Int(status))
