cmake_minimum_required(VERSION 3.21)

file(STRINGS include/hoppath.h version_line REGEX "^#define HOP_VERSION ")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(hoppath VERSION ${version} LANGUAGES C
        DESCRIPTION "Fewest-move routes for any chess-like piece on any board")

option(HOPPATH_COMMAND "Build the hoppath command (needs libpng)" ${PROJECT_IS_TOP_LEVEL})
option(HOPPATH_TESTS "Build the tests (needs cmocka and GMP)" OFF)
option(HOPPATH_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# What every target of this project compiles with.
add_library(hoppath_options INTERFACE)
target_include_directories(hoppath_options INTERFACE include src)
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(hoppath_options INTERFACE
    -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wundef -Wvla -Wcast-qual
    $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes -Wmissing-prototypes>
    $<$<BOOL:${HOPPATH_WERROR}>:-Werror>)
endif()

add_library(hoppath_objects OBJECT)
set_target_properties(hoppath_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(hoppath_objects PRIVATE hoppath_options)
foreach(part text lib/core lib/piece lib/board lib/search lib/huge lib/analysis)
  add_subdirectory(src/${part})
endforeach()

add_library(hoppath_static STATIC $<TARGET_OBJECTS:hoppath_objects>)
set_target_properties(hoppath_static PROPERTIES OUTPUT_NAME hoppath)

if(HOPPATH_COMMAND)
  foreach(part draw judge cli)
    add_subdirectory(src/${part})
  endforeach()
endif()

if(HOPPATH_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
