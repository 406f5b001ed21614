find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# hoppath_test(NAME [THREADS] SOURCES file... [LIBRARIES target...]) makes the cmocka program
# test_NAME. THREADS marks one that also runs under ThreadSanitizer.
add_custom_target(thread_tests)
function(hoppath_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "THREADS" "" "SOURCES;LIBRARIES")
  add_executable(test_${name} ${test_SOURCES})
  target_link_libraries(test_${name} PRIVATE ${test_LIBRARIES} test_support)
  add_test(NAME ${name} COMMAND test_${name})
  if(test_THREADS)
    set_tests_properties(${name} PROPERTIES LABELS threads)
    add_dependencies(thread_tests test_${name})
  endif()
endfunction()

set_property(DIRECTORY ${PROJECT_SOURCE_DIR} APPEND PROPERTY TEST_INCLUDE_FILES
             ${CMAKE_CURRENT_SOURCE_DIR}/support/english.cmake)

foreach(part support base piece board search huge near analysis rules words)
  add_subdirectory(${part})
endforeach()
# Failing each allocation in turn is slow in an emulator, and the same on every processor.
if(NOT CMAKE_CROSSCOMPILING_EMULATOR)
  add_subdirectory(faults)
endif()
if(HOPPATH_COMMAND)
  foreach(part draw judge cli docs package released windows)
    add_subdirectory(${part})
  endforeach()
endif()
