cmake_minimum_required(VERSION 3.21)

file(STRINGS include/hoppath.h version_line REGEX "^#define HOP_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" hoppath_version "${version_line}")

if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  project(hoppath VERSION ${hoppath_version} LANGUAGES C
          DESCRIPTION "Fewest-move routes for any chess-like piece on any board")
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
  endif()
else()
  # A parent project that has no version would take ours for its own.
  project(hoppath LANGUAGES C)
endif()

option(HOPPATH_COMMAND "Build the hoppath command (needs libpng)" ${PROJECT_IS_TOP_LEVEL})
option(HOPPATH_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(HOPPATH_PYTHON "Build the Python module (needs Python's headers)" OFF)
option(HOPPATH_TESTS "Build the tests (needs cmocka and GMP)" OFF)
option(HOPPATH_BENCH "Build the benchmarks (needs C++, Boost Graph and igraph)" OFF)
option(HOPPATH_FUZZ "Build the fuzzers (needs clang)" OFF)
option(HOPPATH_WERROR "Treat warnings as errors" OFF)
option(HOPPATH_PLAIN_POSIX "On Linux too, use only what macOS and other systems have" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)

# What every target of this project compiles with.
add_library(hoppath_options INTERFACE)
target_include_directories(hoppath_options INTERFACE include src)
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(hoppath_options INTERFACE
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wundef -Wvla -Wcast-qual
    $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes -Wmissing-prototypes>
    $<$<BOOL:${HOPPATH_WERROR}>:-Werror>)
endif()
if(CMAKE_C_COMPILER_ID MATCHES "Clang" AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 15)
  # Enums name plain numbers here, which these versions' -Wconversion would keep from doubles.
  target_compile_options(hoppath_options INTERFACE -Wno-enum-float-conversion)
endif()
if(MINGW)
  # Microsoft's printf lacks %zu. gcc aligns no stack slot to 32 bytes on Windows, yet spills AVX
  # registers as if it did (its bug 54412), so the assembler makes those moves unaligned.
  target_compile_definitions(hoppath_options INTERFACE __USE_MINGW_ANSI_STDIO=1)
  target_compile_options(hoppath_options INTERFACE
    $<$<C_COMPILER_ID:GNU>:-Wa,-muse-unaligned-vector-move>)
endif()

include(cmake/embed.cmake)
include(cmake/libraries.cmake)
foreach(part base lib/core lib/piece lib/board lib/search lib/huge lib/near lib/analysis lib/rules)
  add_subdirectory(src/${part})
endforeach()

if(HOPPATH_COMMAND OR HOPPATH_PYTHON)
  add_subdirectory(src/draw)
  add_subdirectory(src/report)
endif()
if(HOPPATH_COMMAND)
  foreach(part system judge run cli)
    add_subdirectory(src/${part})
  endforeach()
endif()
if(HOPPATH_PYTHON)
  add_subdirectory(bindings/python)
endif()

if(HOPPATH_TESTS OR HOPPATH_FUZZ)
  enable_testing()
endif()
if(HOPPATH_TESTS)
  add_subdirectory(tests)
endif()
if(HOPPATH_BENCH)
  add_subdirectory(bench)
endif()
if(HOPPATH_TESTS OR HOPPATH_FUZZ)
  add_subdirectory(fuzz fuzzers) # build/fuzz is the folder of the preset
endif()

if(HOPPATH_INSTALL)
  include(cmake/install.cmake)
  if(PROJECT_IS_TOP_LEVEL)
    include(cmake/package.cmake)
  endif()
endif()
