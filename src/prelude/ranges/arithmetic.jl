# Shifting, scaling and adding ranges gives ranges, under broadcasting too.

negated(r::OrdinalRange) = range_by_step(-first(r), -signed_step(step(r)), length(r))
negated(r::StepRangeLen{T}) where {T} = StepRangeLen{T}(-r.ref, -r.step, r.len, r.offset)
negated(r::LinRange) = LinRange(-r.start, -r.stop, r.len)

# `op` is `+` or `-`.
shifted(op, r::AbstractUnitRange, x::Number) = range_in_ones(op(first(r), x), length(r))
shifted(op, r::OrdinalRange, x::Number) = range_by_step(op(first(r), x), step(r), length(r))
shifted(op, r::LinRange, x::Number) = LinRange(op(r.start, x), op(r.stop, x), r.len)
shifted(op, r::StepRangeLen, x::Number) =
    StepRangeLen{typeof(op(first(r), x))}(op(part_for(r.ref, x), x), part_for(r.step, x), r.len, r.offset)
subtracted_from(x::Number, r::OrdinalRange) = range_by_step(x - first(r), -signed_step(step(r)), length(r))
subtracted_from(x::Number, r::AbstractRange) = shifted(+, negated(r), x)

# `op` is `*` or `/`.
function scaled(op, r::OrdinalRange, x::Number)
    start, stride = op(first(r), x), op(step(r), x)
    start isa IEEEFloat ? range_by_step(start, stride, length(r)) : StepRangeLen(start, stride, length(r))
end
scaled(op, r::LinRange, x::Number) = LinRange(op(r.start, x), op(r.stop, x), r.len)
scaled(op, r::StepRangeLen, x::Number) =
    StepRangeLen{typeof(op(first(r), x))}(op(part_for(r.ref, x), x), op(part_for(r.step, x), x), r.len, r.offset)

# Twice the precision is kept only among the library's own real numbers.
part_for(part, x::Number) =
    part isa TwicePrecision && !(x isa Union{BitReal,Rational,Irrational}) ? Float64(part) : part

lengths_differ(a, b) = DimensionMismatch("argument dimensions must match: length of r1 is $a, length of r2 is $b")
function +(a::LibraryRange, b::LibraryRange)
    check(length(a) == length(b), lengths_differ, length(a), length(b))
    (a isa LinRange || b isa LinRange) && !(a isa StepRangeLen || b isa StepRangeLen) &&
        return LinRange(first(a) + first(b), last(a) + last(b), length(a))
    first(a) + first(b) isa Float64 || return StepRangeLen(first(a) + first(b), step(a) + step(b), length(a))
    x, y = as_precise(a), as_precise(b)
    offset = round(Int, (x.offset + y.offset) / 2)
    rebuilt(x, precise_at(x, offset) + precise_at(y, offset), x.step + y.step, x.len, offset)
end
as_precise(r::PreciseRange) = r
as_precise(r::StepRangeLen{Float32,Float64}) =
    float_range(Float64, twice_precise(r.ref), twice_precise(r.step), r.len, r.offset)
as_precise(r::AbstractRange) = range_by_step(Float64(first(r)), Float64(step(r)), length(r))

# Julia does this after `*` and `/`, and not after `.*` and `./`: their last digits can differ.
with_exact_steps(r, original) =
    r isa PreciseRange && original isa PreciseRange ? rebuilt(r, r.ref, r.step, r.len, r.offset) : r

-(r::LibraryRange) = negated(r)
-(a::LibraryRange, b::LibraryRange) = a + negated(b)
*(x::Number, r::LibraryRange) = r * x
*(r::LibraryRange, x::Number) = with_exact_steps(scaled(*, r, x), r)
/(r::LibraryRange, x::Number) = with_exact_steps(scaled(/, r, x), r)
\(x::Number, r::LibraryRange) = r / x
diff(r::AbstractRange) = [r[i+1] - r[i] for i in 1:length(r)-1]
float(r::OrdinalRange) = range_by_step(float(first(r)), float(step(r)), length(r))
map(::Type{T}, r::AbstractUnitRange) where {T<:BitInteger} = T(first(r)):T(last(r))
map(::Type{T}, r::OrdinalRange{<:Real}) where {T<:IEEEFloat} = range_by_step(T(first(r)), T(step(r)), length(r))

# Ranges of different kinds in one array take the more general kind.
promote_rule(::Type{UnitRange{T}}, ::Type{<:AbstractUnitRange{S}}) where {T,S} = UnitRange{promote_type(T, S)}
promote_rule(::Type{StepRange{T,S}}, ::Type{<:OrdinalRange{U,V}}) where {T,S,U,V} =
    StepRange{promote_type(T, U),promote_type(S, V)}
promote_rule(::Type{PreciseRange}, ::Type{<:OrdinalRange{<:Real}}) = PreciseRange
convert(::Type{PreciseRange}, r::OrdinalRange) = as_precise(r)

broadcasted(::typeof(-), r::LibraryRange) = negated(r)
broadcasted(op::Union{typeof(+),typeof(-)}, r::LibraryRange, x::Number) = shifted(op, r, x)
broadcasted(::typeof(+), x::Number, r::LibraryRange) = shifted(+, r, x)
broadcasted(::typeof(-), x::Number, r::LibraryRange) = subtracted_from(x, r)
broadcasted(op::Union{typeof(*),typeof(/)}, r::LibraryRange, x::Number) = scaled(op, r, x)
broadcasted(::typeof(*), x::Number, r::LibraryRange) = scaled(*, r, x)
broadcasted(op::Union{typeof(+),typeof(-)}, a::LibraryRange, b::LibraryRange) = op(a, b)
