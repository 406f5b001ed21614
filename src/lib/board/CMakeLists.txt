target_sources(hoppath_objects PRIVATE board.c square.c)
