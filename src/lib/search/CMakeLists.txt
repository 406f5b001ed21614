target_sources(hoppath_objects PRIVATE
  ends.c explore.c formula.c job.c kernels.c plain.c questions.c search.c stage.c trace.c)
