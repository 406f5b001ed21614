add_library(test_huge_trial STATIC trial.c)
target_link_libraries(test_huge_trial PUBLIC test_support)

foreach(name leapers riders traps)
  hoppath_test(huge_${name} SOURCES ${name}.c LIBRARIES test_huge_trial)
endforeach()

pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmp)
hoppath_test(huge_wide SOURCES wide.c LIBRARIES PkgConfig::GMP)
