target_sources(hoppath_objects PRIVATE error.c lattice.c memory.c route.c version.c)
