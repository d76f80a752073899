add_test(NAME differential COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check $<TARGET_FILE:specdemo> 1 40)
