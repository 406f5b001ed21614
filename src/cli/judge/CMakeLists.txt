target_sources(hoppath PRIVATE check.c command.c files.c gen.c list.c show.c solve.c)
target_link_libraries(hoppath PRIVATE hoppath_judge)
