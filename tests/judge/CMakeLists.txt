# `judge hunt` builds these itself. Here they only meet the warnings and the linter.
file(GLOB programs CONFIGURE_DEPENDS programs/*.c)
add_library(judge_programs OBJECT ${programs})
target_link_libraries(judge_programs PRIVATE hoppath_options)

add_library(test_hunting STATIC hunting.c)
target_compile_definitions(test_hunting PRIVATE "SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\"")
target_link_libraries(test_hunting PUBLIC test_shell)

hoppath_test(judge_table SOURCES table_test.c LIBRARIES hoppath_judge)
hoppath_test(judge_source SOURCES source_test.c LIBRARIES hoppath_judge)
foreach(name solve check)
  hoppath_test(judge_${name} SOURCES ${name}_test.c LIBRARIES test_shell)
endforeach()
foreach(name languages right)
  hoppath_test(judge_${name} SOURCES ${name}_test.c LIBRARIES test_hunting)
endforeach()
hoppath_test(judge_hunt THREADS SOURCES hunt_test.c LIBRARIES test_hunting)

add_executable(test_judge_faults faults_test.c)
target_link_libraries(test_judge_faults PRIVATE test_hunting)
foreach(program death_knight bishop knight rider elephant quarter ryuma)
  add_test(NAME judge_faults_${program} COMMAND test_judge_faults ${program})
endforeach()
