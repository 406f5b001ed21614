target_sources(hoppath_objects PRIVATE
  cone.c count.c each.c overlap.c share.c store.c sweep.c trace.c)
