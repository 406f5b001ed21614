file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/messages/*.po)
set(compiler ${PROJECT_SOURCE_DIR}/cmake/compile-catalogues.cmake)
add_custom_command(OUTPUT catalogues.c
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/messages -DOUTPUT=catalogues.c -P ${compiler}
  DEPENDS ${catalogues} ${compiler} VERBATIM)
add_custom_target(hoppath_catalogues DEPENDS catalogues.c)
add_dependencies(hoppath_objects hoppath_catalogues)

target_sources(hoppath_objects PRIVATE
  buffer.c error.c index.c json.c language.c memory.c message.c sort.c ${CMAKE_CURRENT_BINARY_DIR}/catalogues.c
  text/decode.c text/hangul.c text/quote.c text/reader.c text/suggest.c text/utf8.c)
