# Leapfrog integration of a small planetary system.
using Printf

struct Vec3
    x::Float64
    y::Float64
    z::Float64
end

Base.:+(a::Vec3, b::Vec3) = Vec3(a.x + b.x, a.y + b.y, a.z + b.z)
Base.:-(a::Vec3, b::Vec3) = Vec3(a.x - b.x, a.y - b.y, a.z - b.z)
Base.:*(s::Real, a::Vec3) = Vec3(s * a.x, s * a.y, s * a.z)
Base.zero(::Type{Vec3}) = Vec3(0, 0, 0)
a::Vec3 ⋅ b::Vec3 = a.x * b.x + a.y * b.y + a.z * b.z
magnitude(a::Vec3) = √(a ⋅ a)

mutable struct Body
    const mass::Float64
    position::Vec3
    velocity::Vec3
end

function kick!(bodies, dt)
    for i in eachindex(bodies), j in i+1:lastindex(bodies)
        a, b = bodies[i], bodies[j]
        r = b.position - a.position
        pull = (dt / magnitude(r)^3) * r
        a.velocity += b.mass * pull
        b.velocity -= a.mass * pull
    end
end

drift!(bodies, dt) = for body in bodies
    body.position += dt * body.velocity
end

function energy(bodies)
    kinetic = sum(b -> 0.5b.mass * (b.velocity ⋅ b.velocity), bodies)
    potential = sum(a.mass * b.mass / magnitude(a.position - b.position)
                    for (i, a) in enumerate(bodies) for b in bodies[i+1:end])
    kinetic - potential
end

system = [
    Body(1, zero(Vec3), zero(Vec3)),
    Body(1e-3, Vec3(1, 0, 0), Vec3(0, 1, 0.05)),
    Body(3e-4, Vec3(0, -2.5, 0), Vec3(0.6, 0, 0)),
]
println(system[2])

const dt = 0.01
for step in 0:1000
    step % 250 == 0 && @printf("t = %5.2f  E = %.10f\n", step * dt, energy(system))
    kick!(system, dt / 2)
    drift!(system, dt)
    kick!(system, dt / 2)
end
(; x, y, z) = system[2].position
@printf("%+.6f %+.6f %+.6f\n", x, y, z)
momentum = mapreduce(b -> b.mass * b.velocity, +, system)
println(magnitude(momentum - Vec3(1.8e-4, 1e-3, 5e-5)) < 1e-12)
