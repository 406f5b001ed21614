file(GLOB pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/README*.md ${PROJECT_SOURCE_DIR}/CONTRIBUTING.md
     ${PROJECT_SOURCE_DIR}/docs/*.md)

set(environment
    "HOPPATH=$<TARGET_FILE:hoppath>"
    "HOPPATH_LIBRARY=$<TARGET_FILE:hoppath_static>"
    "HOPPATH_CC=${CMAKE_C_COMPILER} ${CMAKE_C_FLAGS}")

foreach(page IN LISTS pages)
  add_test(NAME ${page} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run ${page}
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${page} PROPERTIES LABELS docs ENVIRONMENT "${environment}")
endforeach()

add_test(NAME doc_runner COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test-runner)
set_tests_properties(doc_runner PROPERTIES ENVIRONMENT "${environment}")
