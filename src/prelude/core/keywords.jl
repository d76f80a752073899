# A call with keywords wraps its callee in a KeywordCall. Lowering calls these to take it apart.

with_keywords(f, keywords::NamedTuple) = construct(KeywordCall{Typeof(f),typeof(keywords)}, f, keywords)
with_keywords(f, ::NamedTuple{(),Tuple{}}) = f
with_keywords(call::KeywordCall, keywords::NamedTuple) = with_keywords(call.callee, merge(call.keywords, keywords))

callee_of(f) = f
callee_of(call::KeywordCall) = call.callee
keywords_of(f) = named_tuple((), ())
keywords_of(call::KeywordCall) = call.keywords

is_among(name::Symbol, ::Tuple{}) = false
is_among(name::Symbol, names::Tuple) = name === names[1] || is_among(name, tail(names))
are_among(::Tuple{}, known::Tuple) = true
are_among(names::Tuple, known::Tuple) = is_among(names[1], known) && are_among(tail(names), known)

missing_keyword(name::Symbol) = throw(UndefKeywordError(name))

# A closure's annotation that names a local is checked here, and not by dispatch.
check_argument(f, x, T) = check(x isa T, MethodError, f, (x,))
