find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

# hoppath_test(NAME SOURCES file... [LIBRARIES target...]) makes the cmocka program test_NAME.
function(hoppath_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES")
  add_executable(test_${name} ${test_SOURCES})
  target_link_libraries(test_${name} PRIVATE ${test_LIBRARIES} test_support)
  add_test(NAME ${name} COMMAND test_${name})
endfunction()

foreach(part support text piece board search huge analysis faults draw judge cli docs)
  add_subdirectory(${part})
endforeach()
