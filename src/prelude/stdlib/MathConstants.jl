# Irrationals whose names are too short to be in view without asking.

export e, golden, φ, eulergamma, γ, catalan

const e = ℯ
const φ = Irrational{:φ}()
const golden = φ
const γ = Irrational{:γ}()
const eulergamma = γ
const catalan = Irrational{:catalan}()

precise_value(::Irrational{:φ}) = TwicePrecision(1.618033988749895, -5.432115203682506e-17)
precise_value(::Irrational{:γ}) = TwicePrecision(0.5772156649015329, -4.942915152430645e-18)
precise_value(::Irrational{:catalan}) = TwicePrecision(0.915965594177219, 3.747558421514984e-18)
