# The collector's controls, as `GC.gc()`.

gc(full::Bool = true) = collect_garbage()
enable(allowed::Bool) = allow_collection(allowed)
