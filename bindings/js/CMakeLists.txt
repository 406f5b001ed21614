# The library, its reports and its drawings as one WebAssembly module. Configure with wasm.cmake.
cmake_minimum_required(VERSION 3.21)
project(hoppath_js LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_C_FLAGS_MINSIZEREL "-Os -DNDEBUG")

cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../)

# With paths taken from the root, every checkout shares ccache's objects.
find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${root} ${CCACHE})
endif()

set(HOPPATH_COMMAND OFF)
add_subdirectory(${root} hoppath EXCLUDE_FROM_ALL)
add_subdirectory(${root}src/draw draw EXCLUDE_FROM_ALL)
add_subdirectory(${root}src/report report EXCLUDE_FROM_ALL)
add_subdirectory(${root}src/judge judge EXCLUDE_FROM_ALL)

# abi.js reads the headers, and writes both what the module exports and the types to call it by.
file(GLOB abi_sources CONFIGURE_DEPENDS ${root}include/*.h ${root}src/base/*.h
     ${root}src/draw/draw.h ${root}src/report/report.h ${root}messages/*.po)
set(exports ${PROJECT_BINARY_DIR}/exports.txt)
set(types ${PROJECT_SOURCE_DIR}/src/abi.gen.ts)
add_custom_command(OUTPUT ${exports} ${types}
  COMMAND node ${PROJECT_SOURCE_DIR}/abi.js ${exports} ${types} ${CMAKE_C_COMPILER}
          --target=${CMAKE_C_COMPILER_TARGET} $<$<BOOL:${CMAKE_SYSROOT}>:--sysroot=${CMAKE_SYSROOT}>
  DEPENDS abi.js callbacks.h ${abi_sources} COMMAND_EXPAND_LISTS VERBATIM)

add_custom_target(abi DEPENDS ${exports} ${types})

function(add_module target name)
  add_executable(${target} callbacks.c ${ARGN})
  add_dependencies(${target} abi)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm LINK_DEPENDS ${exports})
  target_link_libraries(${target} PRIVATE hoppath_draw hoppath_report hoppath_static hoppath_options)

  # With the stack first, an overflow traps instead of overwriting data. Under 2 GiB of memory, every
  # address reaches JavaScript as a positive number.
  target_link_options(${target} PRIVATE -mexec-model=reactor @${exports}
    "LINKER:--strip-all,--stack-first,-z,stack-size=1048576,--max-memory=2147418112")
endfunction()

add_module(module hoppath)

# The playground's is the same with the judge.
add_module(playground playground ${root}web/judge.c)
target_link_libraries(playground PRIVATE hoppath_judge)
