# `judge hunt` builds these itself. Here they only meet the warnings and the linter.
file(GLOB programs CONFIGURE_DEPENDS programs/*.c students/*.c)
file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/boj-*.c)
add_library(judge_programs OBJECT ${programs} ${examples})
target_link_libraries(judge_programs PRIVATE hoppath_options)

add_library(test_hunting STATIC hunting.c)
target_compile_definitions(test_hunting PRIVATE "SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\"")
target_link_libraries(test_hunting PUBLIC test_shell)

hoppath_test(judge_source SOURCES source_test.c LIBRARIES hoppath_run)
hoppath_test(judge_memory SOURCES memory_test.c LIBRARIES hoppath_judge test_heap)
add_test(NAME judge_memory_long COMMAND test_judge_memory 24)
set_tests_properties(judge_memory_long PROPERTIES LABELS long)
foreach(name climb generate shrink problems)
  hoppath_test(judge_${name} SOURCES ${name}_test.c LIBRARIES hoppath_judge)
endforeach()
foreach(name input solve check verdicts answers)
  hoppath_test(judge_${name} SOURCES ${name}_test.c LIBRARIES test_shell)
endforeach()
target_compile_definitions(test_judge_verdicts
  PRIVATE "VERDICTS=\"${CMAKE_CURRENT_SOURCE_DIR}/verdicts.txt\"")
foreach(name cleanup reference languages right)
  hoppath_test(judge_${name} SOURCES ${name}_test.c LIBRARIES test_hunting)
endforeach()
hoppath_test(judge_mistakes SOURCES mistakes_test.c LIBRARIES hoppath_judge)
hoppath_test(judge_audit THREADS SOURCES audit_test.c LIBRARIES test_hunting)
hoppath_test(judge_hunt THREADS SOURCES hunt_test.c LIBRARIES test_hunting)

add_executable(test_judge_faults faults_test.c)
target_link_libraries(test_judge_faults PRIVATE test_hunting)
foreach(program death_knight bishop knight rider elephant quarter ryuma)
  add_test(NAME judge_faults_${program} COMMAND test_judge_faults ${program})
endforeach()

hoppath_test(judge_allowances SOURCES allowances_test.c LIBRARIES hoppath_run)
hoppath_test(judge_grade THREADS SOURCES grade_test.c LIBRARIES test_hunting)

# The time of those labelled `compilers` goes to other programs, so the asan stage leaves them out.
# `make test` leaves out those labelled `long`, which `make test-long` runs.
hoppath_test(judge_package SOURCES package_test.c LIBRARIES test_hunting)
set_tests_properties(judge_languages judge_package PROPERTIES LABELS compilers)
add_executable(test_judge_submitted submitted_test.c)
target_link_libraries(test_judge_submitted PRIVATE test_hunting)
add_test(NAME judge_submitted COMMAND test_judge_submitted "*" "*_passes")
add_test(NAME judge_submitted_c COMMAND test_judge_submitted c_passes)
foreach(language cpp java kotlin python pypy javascript rust go ruby)
  add_test(NAME judge_submitted_${language} COMMAND test_judge_submitted ${language}_passes)
  set_tests_properties(judge_submitted_${language} PROPERTIES LABELS "compilers;long")
endforeach()

find_program(HOPPATH_PYTHON3 python3)
if(HOPPATH_PYTHON3)
  add_test(NAME judge_students COMMAND ${HOPPATH_PYTHON3} -B
           ${CMAKE_CURRENT_SOURCE_DIR}/students_test.py $<TARGET_FILE:hoppath>)
  set_tests_properties(judge_students PROPERTIES
    LABELS "compilers;long" COST 1000 SKIP_RETURN_CODE 77 TIMEOUT 1800)
endif()
