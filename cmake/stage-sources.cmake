# CPack runs this for every package; it fills only the source archive.
if(CPACK_INSTALL_CMAKE_PROJECTS)
  return()
endif()

set(root ${CPACK_HOPPATH_SOURCE_DIR})
if(EXISTS ${root}/.git)
  execute_process(COMMAND git -c core.quotePath=false ls-files WORKING_DIRECTORY ${root}
                  OUTPUT_VARIABLE files OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\n" ";" files "${files}")
else()
  # An unpacked archive.
  file(GLOB_RECURSE files RELATIVE ${root} ${root}/*)
  list(FILTER files EXCLUDE REGEX "^build/|/node_modules/")
endif()

foreach(file IN LISTS files)
  cmake_path(GET file PARENT_PATH folder)
  file(COPY ${root}/${file} DESTINATION ${CMAKE_INSTALL_PREFIX}/${folder})
endforeach()
