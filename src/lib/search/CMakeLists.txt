target_sources(hoppath_objects PRIVATE
  bent_windows.c few_moves.c finish.c ground.c groups.c maps.c rover.c
  enclosure.c ends.c explore.c formula.c job.c kernels.c plain.c questions.c search.c stage.c
  ranges.c reading.c survey.c trace.c word.c
  fast/frontier.c fast/hybrid.c fast/in_place.c fast/packing.c fast/queue.c fast/sweep.c
  fast/tile_leaps.c fast/tile_load.c fast/tile_store.c fast/tiles.c fast/vector_avx2.c fast/vector_portable.c)
