hoppath_test(search_model SOURCES model_test.c)
