add_library(hoppath_run STATIC
  build.c folder.c hunt.c java.c judges.c languages.c obstacles.c prepare.c process.c program.c
  runner.c source.c words.c workshop.c)
target_link_libraries(hoppath_run PUBLIC hoppath_judge hoppath_system)

if(WIN32)
  target_sources(hoppath_run PRIVATE
    windows/child.c windows/host.c windows/keeper.c windows/launch.c windows/tools.c)
  target_link_libraries(hoppath_run PRIVATE shlwapi)
else()
  find_package(Iconv REQUIRED)
  target_sources(hoppath_run PRIVATE posix/child.c posix/host.c posix/keeper.c)
  target_link_libraries(hoppath_run PRIVATE Iconv::Iconv)
endif()

file(GLOB_RECURSE support CONFIGURE_DEPENDS support/*)
hoppath_embed(hoppath_run support_files ${CMAKE_CURRENT_SOURCE_DIR}/support ${support})
