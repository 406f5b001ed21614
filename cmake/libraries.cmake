# The static and the shared library, made from one set of objects. Each folder of the library adds
# its sources to hoppath_objects.
add_library(hoppath_objects OBJECT)
target_link_libraries(hoppath_objects PRIVATE hoppath_options)

function(hoppath_library target kind public_name)
  add_library(${target} ${kind} $<TARGET_OBJECTS:hoppath_objects>)
  add_library(hoppath::${public_name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME hoppath EXPORT_NAME ${public_name})
  target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endfunction()

# A DLL's exports are listed from the headers. dllexport would also mark the static library's
# objects, and whatever linked them would export them again.
function(hoppath_export_api target)
  set(exports "EXPORTS\n")
  file(GLOB headers ${PROJECT_SOURCE_DIR}/include/*.h)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
  foreach(header IN LISTS headers)
    file(READ ${header} text)
    string(REGEX MATCHALL "\nHOP_API [^(;]*" declarations "${text}")
    foreach(declaration IN LISTS declarations)
      string(REGEX MATCH "[a-z0-9_]+$" name "${declaration}")
      string(APPEND exports "${name}\n")
    endforeach()
  endforeach()
  file(CONFIGURE OUTPUT hoppath.def CONTENT "${exports}")
  target_sources(${target} PRIVATE ${PROJECT_BINARY_DIR}/hoppath.def)
endfunction()

hoppath_library(hoppath_static STATIC hoppath)
set(hoppath_libraries hoppath_static)

# WebAssembly and bare metal have no shared libraries.
get_property(can_share GLOBAL PROPERTY TARGET_SUPPORTS_SHARED_LIBS)
if(can_share)
  set_target_properties(hoppath_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
  hoppath_library(hoppath_shared SHARED shared)
  list(APPEND hoppath_libraries hoppath_shared)
  string(REGEX MATCH "^[0-9]+" major ${hoppath_version})
  set_target_properties(hoppath_shared PROPERTIES VERSION ${hoppath_version} SOVERSION ${major})
  if(WIN32)
    hoppath_export_api(hoppath_shared)
  endif()
  if(NOT HOPPATH_INSTALL)
    # A parent project builds it only by linking to it.
    set_target_properties(hoppath_shared PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endif()
