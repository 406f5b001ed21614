file(GLOB problems CONFIGURE_DEPENDS problems/*.c)

add_library(hoppath_judge STATIC
  answers.c case.c check.c keyset.c memory.c problem.c promises.c read.c review.c solver.c
  strbuf.c words.c write.c
  generate/cook.c generate/inputs.c generate/order.c generate/recipe.c generate/terrain.c
  generate/test_set.c
  ${problems})
target_link_libraries(hoppath_judge PUBLIC hoppath_system)
