# hoppath_embed(TARGET TABLE FOLDER FILE...) compiles text files into TARGET, as the array TABLE of
# src/base/embedded.h. Each is named by its path from FOLDER; a problem's file, by its ID. This file
# is also the script that writes the array.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(hoppath_embed target table folder)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
    set(stem ${CMAKE_CURRENT_BINARY_DIR}/embedded_${table})
    file(GENERATE OUTPUT ${stem}.list CONTENT "${ARGN}")
    add_custom_command(OUTPUT ${stem}.c
      COMMAND ${CMAKE_COMMAND} -DTABLE=${table} -DFOLDER=${folder} -DSTEM=${stem} -P ${script}
      DEPENDS ${ARGN} ${stem}.list ${script} VERBATIM)
    target_sources(${target} PRIVATE ${stem}.c)
  endfunction()
  return()
endif()

file(READ "${STEM}.list" paths)
set(source [[
#include "base/embedded.h"
#if defined(__GNUC__)
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif
]])
string(APPEND source "const hop_embedded ${TABLE}[] = {\n")
foreach(path IN LISTS paths)
  file(RELATIVE_PATH name "${FOLDER}" "${path}")
  string(REGEX REPLACE "\\.hop$" "" name "${name}")
  file(READ "${path}" text)
  string(REPLACE "\\" "\\\\" text "${text}")
  string(REPLACE "\"" "\\\"" text "${text}")
  string(REPLACE "?" "\\?" text "${text}") # or C would read ??! as a trigraph
  string(REPLACE "\r" "" text "${text}")
  string(REPLACE "\n" "\\n\"\n\"" text "${text}")
  string(APPEND source "{\"${name}\", \"${text}\"},\n")
endforeach()
file(WRITE "${STEM}.c" "${source}{0}};\n")
