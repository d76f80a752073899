# The names of Julia 1.12.5, by the module that exports them. Written by tools/record_julia_names.jl.

const julia_names = (
    (:Base, " \
 ! != !== % & ' * + - / // : < <: << <= == === => > >: >= >> >>> ARGS AbstractArray AbstractChannel AbstractChar \
 AbstractDict AbstractDisplay AbstractFloat AbstractIrrational AbstractMatch AbstractMatrix AbstractPattern \
 AbstractRange AbstractSet AbstractSlices AbstractString AbstractUnitRange AbstractVecOrMat AbstractVector Any \
 ArgumentError Array AssertionError AtomicMemory AtomicMemoryRef Base BigFloat BigInt BitArray BitMatrix BitSet \
 BitVector Bool BoundsError Broadcast C_NULL CanonicalIndexError CapturedException CartesianIndex CartesianIndices \
 Cchar Cdouble Cfloat Channel Char Cint Cintmax_t Clong Clonglong Cmd Colon ColumnSlices Complex ComplexF16 \
 ComplexF32 ComplexF64 ComposedFunction CompositeException ConcurrencyViolationError Condition Core Cptrdiff_t Cshort \
 Csize_t Cssize_t Cstring Cuchar Cuint Cuintmax_t Culong Culonglong Cushort Cvoid Cwchar_t Cwstring DEPOT_PATH \
 DataType DenseArray DenseMatrix DenseVecOrMat DenseVector Dict DimensionMismatch Dims DivideError Docs DomainError \
 ENDIAN_BOM ENV EOFError Enum ErrorException Exception ExponentialBackOff Expr FieldError Float16 Float32 Float64 \
 Function GC GenericMemory GenericMemoryRef GlobalRef HTML IO IOBuffer IOContext IOStream IdDict IdSet IndexCartesian \
 IndexLinear IndexStyle InexactError Inf Inf16 Inf32 Inf64 InitError InsertionSort Int Int128 Int16 Int32 Int64 Int8 \
 Integer InterruptException InvalidStateException Irrational Iterators KeyError LOAD_PATH LazyString Libc LinRange \
 LineNumberNode LinearIndices LoadError Lockable MIME Main MathConstants Matrix Memory MemoryRef MergeSort Meta \
 Method MethodError Missing MissingException Module NTuple NaN NaN16 NaN32 NaN64 NamedTuple Nothing Number \
 OncePerProcess OncePerTask OncePerThread OrdinalRange OutOfMemoryError OverflowError PROGRAM_FILE Pair \
 PartialQuickSort PermutedDimsArray Pipe PipeBuffer ProcessFailedException Ptr QuickSort QuoteNode Rational RawFD \
 ReadOnlyMemoryError Real ReentrantLock Ref Regex RegexMatch Returns RoundDown RoundFromZero RoundNearest \
 RoundNearestTiesAway RoundNearestTiesUp RoundToZero RoundUp RoundingMode RowSlices SegmentationFault Set Signed \
 Slices Some StackOverflowError StackTraces StepRange StepRangeLen StridedArray StridedMatrix StridedVecOrMat \
 StridedVector String StringIndexError SubArray SubString SubstitutionString Symbol Sys SystemError Task \
 TaskFailedException Text TextDisplay Threads Timer Tuple Type TypeError TypeVar UInt UInt128 UInt16 UInt32 UInt64 \
 UInt8 UndefInitializer UndefKeywordError UndefRefError UndefVarError Union UnionAll UnitRange Unsigned VERSION Val \
 Vararg VecElement VecOrMat Vector VersionNumber WeakKeyDict WeakRef \\ ^ __has_internal_change __precompile__ abs \
 abs2 abspath accumulate accumulate! acos acosd acosh acot acotd acoth acsc acscd acsch addenv adjoint all all! \
 allequal allunique angle any any! append! applicable argmax argmin arrayref arrayset arraysize ascii asec asecd \
 asech asin asind asinh asyncmap asyncmap! atan atand atanh atexit atreplinit axes backtrace basename big bind \
 binomial bitreverse bitrotate bitstring broadcast broadcast! bswap bytes2hex bytesavailable cat catch_backtrace cbrt \
 cd ceil cglobal checkbounds checkindex chmod chomp chop chopprefix chopsuffix chown circcopy! circshift circshift! \
 cis cispi clamp clamp! cld close closewrite cmp coalesce code_lowered code_typed codepoint codeunit codeunits \
 collect complex conj conj! const_arrayref contains contractuser convert copy copy! copyline copysign copyto! \
 copyuntil cos cosc cosd cosh cospi cot cotd coth count count! count_ones count_zeros countlines cp csc cscd csch \
 ctime ctruncate cumprod cumprod! cumsum cumsum! current_exceptions current_task deepcopy deg2rad delete! deleteat! \
 denominator detach devnull diff digits digits! dirname disable_sigint diskstat display displayable displaysize div \
 divrem download dropdims dump eachcol eachindex eachline eachmatch eachrow eachrsplit eachslice eachsplit eltype \
 empty empty! endswith enumerate eof eps error errormonitor esc escape_string evalfile evalpoly exit exp exp10 exp2 \
 expanduser expm1 exponent extrema extrema! factorial falses fd fdio fetch fieldcount fieldname fieldnames \
 fieldoffset fieldtype fieldtypes filemode filesize fill fill! filter filter! finalize finalizer findall findfirst \
 findlast findmax findmax! findmin findmin! findnext findprev first firstindex fld fld1 fldmod fldmod1 flipsign float \
 floatmax floatmin floor flush fma foldl foldr foreach fourthroot frexp fullname functionloc gcd gcdx gensym get get! \
 get_zero_subnormals getfield getglobal gethostname getindex getkey getpid getproperty gperm hardlink hasfield hash \
 haskey hasmethod hasproperty hcat hex2bytes hex2bytes! homedir htol hton hvcat hvncat hypot identity ifelse \
 ignorestatus im imag in in! include_dependency include_string indexin insert! insertdims insorted instances \
 intersect intersect! inv invmod invoke invokelatest invperm invpermute! isa isabspath isabstracttype isapprox \
 isascii isassigned isbits isbitstype isblockdev ischardev iscntrl isconcretetype isconst isdefined isdefinedglobal \
 isdigit isdir isdirpath isdisjoint isdispatchtuple isempty isequal iseven isexecutable isfifo isfile isfinite isfull \
 isimmutable isinf isinteger isinteractive isless isletter islink islocked islowercase ismarked ismissing ismount \
 ismutable ismutabletype isnan isnothing isnumeric isodd isone isopen ispath isperm ispow2 isprimitivetype isprint \
 ispunct isqrt isreadable isreadonly isready isreal issetequal issetgid issetuid issocket issorted isspace issticky \
 isstructtype issubnormal issubset istaskdone istaskfailed istaskstarted istextmime isunordered isuppercase isvalid \
 iswritable isxdigit iszero iterate join joinpath keepat! keys keytype kill kron kron! last lastindex lcm ldexp \
 leading_ones leading_zeros length lock log log10 log1p log2 logrange lowercase lowercasefirst lpad lstat lstrip ltoh \
 ltruncate macroexpand map map! mapfoldl mapfoldr mapreduce mapslices mark match max maximum maximum! maxintfloat \
 memoryref merge merge! mergewith mergewith! methods min minimum minimum! minmax missing mkdir mkpath mktemp \
 mktempdir mod mod1 mod2pi modf modifyfield! modifyglobal! modifyproperty! mtime muladd mv nameof names nand \
 ncodeunits ndigits ndims nextfloat nextind nextpow nextprod nfields nonmissingtype nor normpath nothing notify ntoh \
 ntuple numerator objectid occursin oftype one ones oneunit only open operm pairs parent parentindices parentmodule \
 parse partialsort partialsort! partialsortperm partialsortperm! pathof peek permute! permutedims permutedims! pi \
 pipeline pkgdir pkgversion pointer pointer_from_objref pop! popat! popdisplay popfirst! position powermod precision \
 precompile prepend! prevfloat prevind prevpow print println printstyled process_exited process_running prod prod! \
 promote promote_rule promote_shape promote_type propertynames push! pushdisplay pushfirst! put! pwd rad2deg rand \
 randn range rationalize read read! readavailable readbytes! readchomp readdir readeach readline readlines readlink \
 readuntil real realpath redirect_stderr redirect_stdin redirect_stdio redirect_stdout redisplay reduce \
 reenable_sigint reim reinterpret relpath rem rem2pi repeat replace replace! replacefield! replaceglobal! \
 replaceproperty! repr reset reshape resize! rethrow retry reverse reverse! reverseind rm rot180 rotl90 rotr90 round \
 rounding rpad rsplit rstrip rtruncate run samefile schedule searchsorted searchsortedfirst searchsortedlast sec secd \
 sech seek seekend seekstart selectdim set_zero_subnormals setcpuaffinity setdiff setdiff! setenv setfield! \
 setfieldonce! setglobal! setglobalonce! setindex! setprecision setproperty! setpropertyonce! setrounding show \
 showable showerror sign signbit signed significand similar sin sinc sincos sincosd sincospi sind sinh sinpi size \
 sizehint! sizeof skip skipchars skipmissing sleep something sort sort! sortperm sortperm! sortslices splat splice! \
 split splitdir splitdrive splitext splitpath sprint sqrt stack stacktrace startswith stat stderr stdin stdout step \
 stride strides string strip success sum sum! summary supertype swapfield! swapglobal! swapproperty! symdiff symdiff! \
 symlink systemerror take! tan tand tanh tanpi task_local_storage tempdir tempname textwidth thisind throw time \
 time_ns timedwait titlecase to_indices touch trailing_ones trailing_zeros transcode transpose trues trunc truncate \
 trylock tryparse tuple typeassert typeintersect typejoin typemax typemin typeof undef unescape_string union union! \
 unique unique! unlock unmark unsafe_copyto! unsafe_load unsafe_modify! unsafe_pointer_to_objref unsafe_read \
 unsafe_replace! unsafe_store! unsafe_string unsafe_swap! unsafe_trunc unsafe_wrap unsafe_write unsigned uperm \
 uppercase uppercasefirst valtype values vcat vec view wait waitall waitany walkdir which widemul widen withenv write \
 xor yield yieldto zero zeros zip | |> ~ ÷ π ℯ ∈ ∉ ∋ ∌ ∘ √ ∛ ∜ ∩ ∪ ≈ ≉ ≠ ≡ ≢ ≤ ≥ ⊆ ⊇ ⊈ ⊉ ⊊ ⊋ ⊻ ⊼ ⊽ "),
    (:InteractiveUtils, " \
 InteractiveUtils apropos clipboard code_llvm code_native code_warntype edit less methodswith peakflops subtypes \
 supertypes varinfo versioninfo "),
    (:LinearAlgebra, " \
 / Adjoint BLAS Bidiagonal BunchKaufman Cholesky CholeskyPivoted ColumnNorm Diagonal Eigen Factorization \
 GeneralizedEigen GeneralizedSVD GeneralizedSchur Hermitian Hessenberg I LAPACK LAPACKException LDLt LQ LU \
 LinearAlgebra LowerTriangular NoPivot PosDefException QR QRPivoted RankDeficientException RowMaximum RowNonZero SVD \
 Schur SingularException SymTridiagonal Symmetric Transpose Tridiagonal UniformScaling UnitLowerTriangular \
 UnitUpperTriangular UpperHessenberg UpperTriangular ZeroPivotException \\ adjoint adjoint! axpby! axpy! bunchkaufman \
 bunchkaufman! cholesky cholesky! cond condskeel convert copy_adjoint! copy_transpose! copyto! copytrito! cross det \
 diag diagind diagm diagview dot eigen eigen! eigmax eigmin eigvals eigvals! eigvecs factorize givens hermitianpart \
 hermitianpart! hessenberg hessenberg! inertia isdiag ishermitian isposdef isposdef! issuccess issymmetric istril \
 istriu kron kron! ldiv! ldlt ldlt! lmul! logabsdet logdet lowrankdowndate lowrankdowndate! lowrankupdate \
 lowrankupdate! lq lq! lu lu! lyap mul! norm normalize normalize! nullspace opnorm ordschur ordschur! pinv qr qr! \
 rank rdiv! reflect! rmul! rotate! schur schur! svd svd! svdvals svdvals! sylvester tr transpose transpose! tril \
 tril! triu triu! × ⋅ "),
    (:Printf, " \
 Printf "),
    (:Random, " \
 AbstractRNG MersenneTwister Random RandomDevice TaskLocalRNG Xoshiro bitrand rand! randcycle randcycle! randexp \
 randexp! randn! randperm randperm! randstring randsubseq randsubseq! shuffle shuffle! "),
    (:Statistics, " \
 Statistics cor cov mean mean! median median! middle quantile quantile! std stdm var varm "),
    (:Threads, " \
 Atomic Event SpinLock Threads atomic_add! atomic_and! atomic_cas! atomic_fence atomic_max! atomic_min! atomic_nand! \
 atomic_or! atomic_sub! atomic_xchg! atomic_xor! nthreadpools nthreads threadid threadpool "),
)
