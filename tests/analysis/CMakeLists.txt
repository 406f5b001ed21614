pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmp)

hoppath_test(analysis_count SOURCES count_test.c LIBRARIES PkgConfig::GMP)
foreach(part each reason reach share)
  hoppath_test(analysis_${part} SOURCES ${part}_test.c)
endforeach()
