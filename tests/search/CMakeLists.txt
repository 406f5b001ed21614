hoppath_test(search_model SOURCES model_test.c)
hoppath_test(search_kernels SOURCES kernels_test.c compare.c)
hoppath_test(search_windows SOURCES windows_test.c)
hoppath_test(search_ends SOURCES ends_test.c)
