find_package(Threads REQUIRED)

add_library(hoppath_system STATIC
  input.c message.c options.c output.c progress.c say.c terminal.c)
if(WIN32)
  target_sources(hoppath_system PRIVATE
    windows/console.c windows/files.c windows/host.c windows/resources.c windows/signals.c)
else()
  target_sources(hoppath_system PRIVATE posix/files.c posix/host.c posix/signals.c)
endif()
target_compile_definitions(hoppath_system PUBLIC _GNU_SOURCE _FILE_OFFSET_BITS=64)
target_link_libraries(hoppath_system PUBLIC hoppath_static hoppath_options Threads::Threads)

if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT HOPPATH_PLAIN_POSIX)
  target_sources(hoppath_system PRIVATE posix/linux.c)
elseif(NOT WIN32)
  target_sources(hoppath_system PRIVATE posix/plain.c)
endif()
