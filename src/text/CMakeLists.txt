target_sources(hoppath_objects PRIVATE quote.c suggest.c)
