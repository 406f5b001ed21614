add_test(NAME draw_images COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/images $<TARGET_FILE:hoppath>)
