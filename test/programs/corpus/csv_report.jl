# Writing a table to a file, reading it back, and summarizing it by group.
using Printf, Statistics

const Reading = NamedTuple{(:station, :day, :rain),Tuple{String,Int,Union{Float64,Nothing}}}

function save(path, rows)
    open(path, "w") do io
        println(io, "station,day,rain")
        for row in rows
            join(io, row, ',')
            write(io, '\n')
        end
    end
end

function load(path)
    readings = Reading[]
    open(path) do io
        header = Symbol.(split(readline(io), ','))
        @assert Tuple(header) == fieldnames(Reading)
        for line in eachline(io)
            station, day, rain = strip.(split(line, ","))
            push!(readings, (station=station, day=parse(Int, day), rain=tryparse(Float64, rain)))
        end
    end
    readings
end

function group_by(key, rows)
    groups = Dict{String,typeof(rows)}()
    for row in rows
        push!(get!(() -> empty(rows), groups, key(row)), row)
    end
    sort(collect(groups), by=first)
end

path = tempname()
save(path, [("Oslo", 1, 2.5), ("Bergen", 1, 14.25), ("Oslo", 2, "n/a"), ("Tromsø", 1, 0), ("Bergen", 2, 31.0),
            (" Oslo ", 3, 1e-1), ("Bergen", 3, 8)])
open(io -> @printf(io, "%s,%d,%.1f\n", "Tromsø", 2, 4.449), path, "a")
println(length(readlines(path)), " lines, ", sizeof(read(path, String)), " bytes")
readings = load(path)
rm(path)

println("-"^34)
for (station, rows) in group_by(r -> r.station, readings)
    rain = [r.rain for r in rows if r.rain !== nothing]
    @printf("|%-8s|%2d/%d|%8.2f|%9.3f|\n", station, length(rain), length(rows), sum(rain), mean(rain))
end
println("-"^34)

try
    load(path)
catch e
    println(typeof(e), " ", isfile(path))
end
