file(GLOB checks CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.jl *.checks)
foreach(check ${checks})
  add_test(NAME stages/${check}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run_checks $<TARGET_FILE:specdemo> ${LLVM_BINDIR} ${CMAKE_CURRENT_SOURCE_DIR}/${check})
endforeach()
