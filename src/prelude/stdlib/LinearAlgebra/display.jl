# How the prompt shows factorizations and `I`.

labelled_parts(f::LU) = ("L factor" => f.L, "U factor" => f.U)
labelled_parts(f::Cholesky) = ("U factor" => f.U,)
labelled_parts(f::QR) = ("Q factor" => collect(f.Q), "R factor" => f.R)
labelled_parts(f::Eigen) = ("values" => f.values, "vectors" => f.vectors)
labelled_parts(f::SVD) = ("U factor" => f.U, "singular values" => f.S, "Vt factor" => f.Vt)

@opaque function show(io::IO, mime::PlainTextMIME, f::Factorization)::Nothing
    print(io, typeof(f))
    for (label, part) in labelled_parts(f)
        print(io, "\n", label, ":\n")
        show(io, mime, part)
    end
end

@opaque show(io::IO, ::PlainTextMIME, s::UniformScaling)::Nothing = print(io, typeof(s), "\n", s.λ, "*I")
