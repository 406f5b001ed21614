target_sources(hoppath_objects PRIVATE decode.c quote.c reader.c suggest.c utf8.c)
