# The static and the shared library, made from one set of objects. Each folder of the library adds
# its sources to hoppath_objects.
add_library(hoppath_objects OBJECT)
set_target_properties(hoppath_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(hoppath_objects PRIVATE hoppath_options)

add_library(hoppath_static STATIC $<TARGET_OBJECTS:hoppath_objects>)
add_library(hoppath::hoppath ALIAS hoppath_static)
set_target_properties(hoppath_static PROPERTIES EXPORT_NAME hoppath)

add_library(hoppath_shared SHARED $<TARGET_OBJECTS:hoppath_objects>)
add_library(hoppath::shared ALIAS hoppath_shared)
string(REGEX MATCH "^[0-9]+" hoppath_major ${hoppath_version})
set_target_properties(hoppath_shared PROPERTIES
  EXPORT_NAME shared VERSION ${hoppath_version} SOVERSION ${hoppath_major})
if(NOT HOPPATH_INSTALL)
  # A parent project builds it only by linking to it.
  set_target_properties(hoppath_shared PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

foreach(library hoppath_static hoppath_shared)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME hoppath)
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()
