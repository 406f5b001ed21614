# Debian keeps manual pages compressed.
if(CPACK_GENERATOR STREQUAL DEB)
  execute_process(COMMAND gzip -9n ${CPACK_TEMPORARY_DIRECTORY}/usr/share/man/man1/hoppath.1
                  COMMAND_ERROR_IS_FATAL ANY)
endif()
