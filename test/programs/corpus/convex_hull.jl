# Plane geometry: the monotone chain, areas by dispatch, and points as keys.
struct Point{T<:Real}
    x::T
    y::T
end
Point(x, y) = Point(promote(x, y)...)

Base.:-(p::Point, q::Point) = Point(p.x - q.x, p.y - q.y)
Base.isless(p::Point, q::Point) = (p.x, p.y) < (q.x, q.y)
Base.broadcastable(p::Point) = Ref(p)
×(p::Point, q::Point) = p.x * q.y - p.y * q.x
distance(p, q) = hypot(p.x - q.x, p.y - q.y)

function half_hull(points)
    chain = eltype(points)[]
    for p in points
        while length(chain) ≥ 2 && (chain[end] - chain[end-1]) × (p - chain[end-1]) ≤ 0
            pop!(chain)
        end
        push!(chain, p)
    end
    chain[1:end-1]
end

abstract type Shape end
struct Polygon{T} <: Shape
    corners::Vector{Point{T}}
end
struct Circle <: Shape
    centre::Point{Float64}
    radius::Float64
end
struct Blob <: Shape end

hull(points) = (sorted = sort(unique(points)); Polygon(vcat(half_hull(sorted), half_hull(reverse(sorted)))))
sides(shape::Polygon) = zip(shape.corners, circshift(shape.corners, -1))

area(shape::Polygon) = abs(sum(p × q for (p, q) in sides(shape))) / 2
area(shape::Circle) = π * shape.radius^2
perimeter(shape::Polygon) = sum(splat(distance), sides(shape))
perimeter(shape::Circle) = 2π * shape.radius
roundness(shape::Shape) = 4π * area(shape) / perimeter(shape)^2

Base.in(p::Point, shape::Polygon) = all(((a, b),) -> (b - a) × (p - a) ≥ 0, sides(shape))
Base.in(p::Point, shape::Circle) = distance(p, shape.centre) ≤ shape.radius

cloud = [Point(k^2 % 11, 7k % 13) for k in 1:30]
outline = hull(cloud)
println(outline.corners)
println(length(Set(cloud)), " ", all(p in outline for p in cloud), " ", Point(1, 2.5), " ", Point(1, 2) == Point(1, 2))
println(round.(distance.(cloud[1:3], Point(0, 0)); digits=3))

shapes = [outline, Circle(Point(5.0, 5.0), 4), hull(Point.([0, 3, 0], [0.0, 0, 4])), Blob()]
println(eltype(shapes))
for shape in shapes
    try
        println(typeof(shape), " ", round(area(shape), digits=3), " ", round(roundness(shape), digits=3), " ", Point(1, 1) ∈ shape)
    catch e
        e isa MethodError || rethrow()
        println("no ", e.f, " for ", e.args)
    end
end
