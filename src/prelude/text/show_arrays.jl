# Arrays on one line, as literals.

# Whether a literal of such elements needs no type before it.
@opaque function is_evident(T)::Bool
    (T === Float64 || T === Int || T === Char || T === String || T === Symbol) && return true
    type_is_concrete(T) || return false
    T <: Array && return is_evident(eltype(T))
    T <: AbstractDict && return is_evident(keytype(T)) && is_evident(valtype(T))
    if T <: Tuple || T <: NamedTuple || T <: Pair
        return all(i -> is_evident(fieldtype(T, i)), 1:fieldcount(T))
    end
    type_shape(T) === :struct && type_size(T) == 0
end

function is_eltype_stated(io::IO, items)
    stated = stated_type(io)
    stated !== Any && items isa stated && stated <: Union{AbstractArray,AbstractDict,AbstractSet} &&
        eltype(stated) === eltype(items)
end

# Writes the element type unless it is known or evident, and gives the context for the elements.
function open_elements(io::IO, items)
    T = eltype(items)
    is_eltype_stated(io, items) && return inside(io, items, T)
    !isempty(items) && is_evident(T) && return inside(io, items, Any)
    show(io, T)
    inside(io, items, T)
end

has_element(a, i::Int) = true
has_element(a::Array, i::Int) = array_is_set(a, i)

show_element(io::IO, a, i::Int) = has_element(a, i) ? show(io, a[i]) : put_plain(io, "#undef")

is_limited(io::IO) = io_property(io, :limit, false) === true

@opaque show(io::IO, a::AbstractArray)::Nothing = show_array(io, a)

show_array(io::IO, v::AbstractVector) = show_as_vector(io, v)

function show_as_vector(io::IO, items)
    inner = open_elements(io, items)
    put_plain(io, '[')
    show_if_circular(io, items) ||
        show_run(inner, items isa AbstractVector ? items : collect(items), 1, 1, length(items), ", ", 10, 20)
    put_plain(io, ']')
end

# `count` elements, `stride` apart. In a limited context, more than `most` show only `ends` at each end.
function show_run(io::IO, a, start::Int, stride::Int, count::Int, separator::String, ends::Int, most::Int)
    is_cut = count > most && is_limited(io)
    i = 0
    while i < count
        if is_cut && i == ends
            put_plain(io, separator == " " ? " … " : "  …  ")
            i = count - ends
        elseif i > 0
            put_plain(io, separator)
        end
        show_element(io, a, start + i * stride)
        i += 1
    end
end

function show_array(io::IO, a::AbstractArray{T,N}) where {T,N}
    isempty(a) && return print(io, Array{T,N}, "(undef, ", join(size(a), ", "), ')')
    N == 0 && return (put_plain(io, "fill("); show_element(io, a, 1); put_plain(io, ')'))
    inner = open_elements(io, a)
    page_length = size(a, 1) * size(a, 2)
    put_plain(io, '[')
    for page in 1:(show_if_circular(io, a) ? 0 : div(length(a), page_length))
        done = (page - 1) * page_length
        done > 0 && put_plain(io, ";"^page_break_rank(size(a), done), ' ')
        show_page(inner, a, done)
    end
    put_plain(io, size(a, N) == 1 ? ";"^N : "", ']')
end

# The highest dimension whose index changes after `done` elements.
page_break_rank(dims::Tuple, done::Int) = findlast(d -> done % prod(dims[1:d-1]) == 0, 1:length(dims))

function show_page(io::IO, a, done::Int)
    rows = size(a, 1)
    is_cut = rows > 4 && is_limited(io)
    for row in 1:rows
        is_cut && 2 < row < rows - 1 && continue
        row > 1 && put_plain(io, is_cut && row == rows - 1 ? "; … ; " : "; ")
        show_run(io, a, done + row, rows, size(a, 2), " ", 2, 4)
    end
end
