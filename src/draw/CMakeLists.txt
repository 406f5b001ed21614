add_library(hoppath_draw STATIC
  box.c output.c plan.c plan_piece.c plan_route.c plan_waves.c svg.c text.c text_style.c walk.c words.c)
target_link_libraries(hoppath_draw PUBLIC hoppath_static hoppath_options)

# The playground builds the target above without libpng.
if(HOPPATH_COMMAND)
  find_package(PNG REQUIRED)
  add_library(hoppath_draw_png STATIC png.c)
  target_link_libraries(hoppath_draw_png PUBLIC hoppath_draw PRIVATE PNG::PNG)
endif()
