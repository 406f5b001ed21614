# A user's project. tests/package/run copies it, and fills use-hoppath.cmake from docs/library.md.
cmake_minimum_required(VERSION 3.21)
project(consumer C CXX)
add_compile_options(-Wall -Wextra -Wpedantic -Werror)

add_executable(game route.c)
include(use-hoppath.cmake)

add_executable(game_shared route.c)
target_link_libraries(game_shared PRIVATE hoppath::shared)
add_executable(distance distance.cpp)
target_link_libraries(distance PRIVATE hoppath::hoppath)
add_executable(distance_shared distance.cpp)
target_link_libraries(distance_shared PRIVATE hoppath::shared)

foreach(setting CMAKE_BUILD_TYPE CMAKE_PROJECT_VERSION CMAKE_C_STANDARD CMAKE_C_FLAGS
        CMAKE_C_VISIBILITY_PRESET CMAKE_EXPORT_COMPILE_COMMANDS CMAKE_INSTALL_LIBDIR
        BUILD_SHARED_LIBS BUILD_TESTING CPACK_BINARY_TGZ PNG_PNG_INCLUDE_DIR)
  if(NOT "${${setting}}" STREQUAL "")
    message(FATAL_ERROR "hoppath set ${setting} in its parent")
  endif()
endforeach()

get_target_property(inherited hoppath::hoppath INTERFACE_LINK_LIBRARIES)
get_target_property(options hoppath::hoppath INTERFACE_COMPILE_OPTIONS)
if(inherited OR options)
  message(FATAL_ERROR "hoppath passes on more than its header: ${inherited} ${options}")
endif()
