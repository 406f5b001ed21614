target_sources(hoppath_objects PRIVATE
  board.c edit.c square.c fen.c notes.c
  parse.c grid_file.c heading.c moving_ai.c body.c diagnose.c doubt.c row.c pack.c legend.c
  table.c table_board.c list.c list_text.c netpbm.c npy.c number_grid.c)
