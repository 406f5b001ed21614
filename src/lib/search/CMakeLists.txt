target_sources(hoppath_objects PRIVATE
  ends.c explore.c formula.c job.c kernels.c plain.c questions.c search.c stage.c trace.c)
if(NOT EXISTS ${PROJECT_SOURCE_DIR}/src/lib/huge/huge.c)
  target_sources(hoppath_objects PRIVATE no_formula.c)
endif()
