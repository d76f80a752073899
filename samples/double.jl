# Only a concrete element type picks the method before the run
# specdemo: double_first_of([real(T)(1)])
# specdemo: double_first_of(AbstractFloat[1.0f0])
double(x::Real) = 2x

double_first(container) = double(container[1])

# A second layer, so that a change to `double` has a chain of callers to reach.
double_first_of(container) = double_first(container)
