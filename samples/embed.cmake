# Embeds samples/*.jl in the program as the table that src/inspect/samples.h declares.
# Included, this file adds the build step; run as a script, it is that step.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  file(GLOB sample_files CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.jl)
  add_custom_command(
    OUTPUT embedded_samples.c
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=embedded_samples.c -P ${CMAKE_CURRENT_LIST_FILE}
    DEPENDS ${CMAKE_CURRENT_LIST_FILE} ${sample_files})
  target_sources(core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded_samples.c)
  return()
endif()

file(GLOB sample_files ${CMAKE_CURRENT_LIST_DIR}/*.jl)
set(rows "")
foreach(sample_file IN LISTS sample_files)
  get_filename_component(name ${sample_file} NAME_WE)
  file(READ ${sample_file} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" text "${bytes}")
  string(APPEND rows "    {\"${name}\", \"${text}\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"src/inspect/samples.h\"\n\nconst Sample samples[] = {\n${rows}    {0},\n};\n")
