# Arrays as tables. Each column is aligned at a point that depends on the kind of its elements.

function show_expanded(io::IO, a::AbstractArray)
    isempty(a) && (ndims(a) == 1 && a isa Array || is_compact(io)) && return show(io, a)
    summary(io, a)
    isempty(a) && return
    print(io, ":\n")
    inner = inside(size(a, 2) > 1 ? compacted(io) : io, a, eltype(a))
    ndims(a) == 0 && return show_element(inner, a, 1)
    ndims(a) <= 2 && return show_table(inner, a, 0)
    for (page, place) in enumerate(CartesianIndices(size(a)[3:end]))
        print(io, page > 1 ? "\n\n" : "", "[:, :, ", join(place.I, ", "), "] =\n")
        show_table(inner, a, (page - 1) * size(a, 1) * size(a, 2))
    end
end

# `left` columns of the text stand before the point of alignment, and `right` after it.
struct TableCell
    text::String
    left::Int
    right::Int
end

width_before(text::String, at) = at === nothing ? textwidth(text) : textwidth(byte_view(text, 1, first(at) - 1))

left_width(io::IO, x, text::String) = 0
left_width(io::IO, ::Number, text::String) = textwidth(text)
left_width(io::IO, ::Integer, text::String) = textwidth(text)
left_width(io::IO, ::Real, text::String) = width_before(text, findfirst(in(".eEfF"), text))
left_width(io::IO, ::Rational, text::String) = width_before(text, findlast('/', text))
function left_width(io::IO, ::Complex, text::String)
    sign = findlast(i -> text[i] in "+-" && !(text[prevind(text, i)] in "ef"), collect(eachindex(text))[2:end])
    sign === nothing ? textwidth(text) : sign + 1
end
function left_width(io::IO, p::Pair, text::String)
    shows_as_arrow(io, p) || return 0
    textwidth(sprint(show_pair_side, p.first; context=field_context(io, p, 1))) + (is_compact(io) ? 1 : 2)
end

function table_cell(io::IO, a, done::Int, row::Int, column::Int)
    i = done + row + (column - 1) * size(a, 1)
    has_element(a, i) || return TableCell("#undef", 3, 3)
    x = a[i]
    text = repr(x; context=io)
    left = left_width(io, x, text)
    width = textwidth(text)
    if ndims(a) == 2 && is_structural_zero(a, row, column)
        text = string(" "^div(width - 1, 2), '⋅', " "^div(width, 2))
    elseif !(x isa Union{Plain,AbstractArray,AbstractDict,AbstractSet})
        expanded = repr(PlainTextMIME(), x; context=io)
        '\n' in expanded || (text = expanded)
    elseif x isa Char
        text = repr(PlainTextMIME(), x; context=io)
    end
    TableCell(text, left, width - left)
end

struct TableColumn
    cells::Vector{TableCell}
    left::Int
    right::Int
end

column_width(column::TableColumn) = column.left + column.right
table_width(columns) = sum(column -> column_width(column) + 2, columns; init=0)

# As many of the columns as take less than `room`, and at least one.
function fitting_columns(io::IO, a, done::Int, rows, numbers, room::Int)
    columns = TableColumn[]
    for number in numbers
        cells = TableCell[table_cell(io, a, done, row, number) for row in rows]
        push!(columns, TableColumn(cells, maximum(cell -> cell.left, cells), maximum(cell -> cell.right, cells)))
        length(columns) > 1 && room < typemax(Int) && table_width(columns) >= room && return columns[1:end-1]
    end
    columns
end

function show_cells(io::IO, columns, row::Int, ends_line::Bool)
    for (i, column) in enumerate(columns)
        cell = column.cells[row]
        trailing = ends_line && i == length(columns) ? 0 : column.right - cell.right
        put_plain(io, i > 1 ? "  " : "", " "^(column.left - cell.left), cell.text, " "^trailing)
    end
end

# Every fifth column of the table has the dots. `columns` start with the table's column `start`.
function show_row_gap(io::IO, columns, start::Int, ends_line::Bool)
    for (i, column) in enumerate(columns)
        dots = (start + i - 1) % 5 == 1 ? " "^max(0, column.left - 1) * "⋮" : ""
        put_plain(io, i > 1 ? "  " : "", ends_line && i == length(columns) ? dots : rpad(dots, column_width(column)))
    end
end

# The page of `a` after `done` elements. In a limited context, the middle gives way to dots.
function show_table(io::IO, a, done::Int)
    m, n = size(a, 1), size(a, 2)
    height, room = is_limited(io) ? (max(displaysize(io)[1] - 4, 2), displaysize(io)[2] - 1) : (m, typemax(Int))
    top = div(height, 2)
    rows = m > height ? [1:top; m-div(height - 1, 2)+1:m] : collect(1:m)
    left, right = fitting_columns(io, a, done, rows, 1:n, room), TableColumn[]
    if length(left) < n
        right = reverse!(fitting_columns(io, a, done, rows, n:-1:1, div(room - 4, 2) + 1))
        left = fitting_columns(io, a, done, rows, 1:n, room - table_width(right) - 3)
    end
    for (i, row) in enumerate(rows)
        put_plain(io, i > 1 ? "\n " : " ")
        show_cells(io, left, i, isempty(right))
        isempty(right) || (put_plain(io, row % 5 == 1 ? "  …  " : "     "); show_cells(io, right, i, true))
        if m > height && i == top
            put_plain(io, "\n ")
            show_row_gap(io, left, 1, isempty(right))
            isempty(right) || (put_plain(io, "  ⋱  "); show_row_gap(io, right, n - length(right) + 1, true))
        end
    end
end
