# The module hoppath._core. scikit-build-core builds and installs it from pyproject.toml; other
# builds compile it only to check it.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module ${SKBUILD_SABI_COMPONENT})
if(SKBUILD_SABI_COMPONENT)
  set(stable_abi USE_SABI 3.11)
endif()

Python_add_library(hoppath_python MODULE ${stable_abi} WITH_SOABI
  core/ask.c core/handle.c core/module.c core/objects.c core/questions.c)
set_target_properties(hoppath_python PROPERTIES OUTPUT_NAME _core)
set_target_properties(hoppath_draw hoppath_report PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(hoppath_python PRIVATE hoppath_draw hoppath_report)
# A libhoppath elsewhere in the process must not stand in for the copy linked here.
target_link_options(hoppath_python PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)

if(SKBUILD)
  install(TARGETS hoppath_python DESTINATION hoppath)
endif()
