add_library(fuzz_support STATIC fuzz.c)
target_link_libraries(fuzz_support PUBLIC hoppath_static hoppath_options)

# hoppath_fuzzer(NAME SOURCES file... [LIBRARIES target...] [RUNS count] [OPTIONS -flag=value...])
# The sources define LLVMFuzzerTestOneInput. inputs/NAME holds seeds and inputs that once failed.
#   with HOPPATH_TESTS  the test replay_NAME runs those inputs, under any compiler
#   with HOPPATH_FUZZ   the test fuzz_NAME is a brief seeded run; the target fuzz_NAME_long runs
#                       for five minutes, and keeps what it learns in the build folder
function(hoppath_fuzzer name)
  cmake_parse_arguments(PARSE_ARGV 1 fuzzer "" "RUNS" "SOURCES;LIBRARIES;OPTIONS")
  set(inputs ${CMAKE_CURRENT_SOURCE_DIR}/inputs/${name})
  file(GLOB kept CONFIGURE_DEPENDS ${inputs}/*)
  if(HOPPATH_TESTS)
    add_executable(replay_${name} replay.c ${fuzzer_SOURCES})
    target_link_libraries(replay_${name} PRIVATE ${fuzzer_LIBRARIES} fuzz_support)
    add_test(NAME replay_${name} COMMAND replay_${name} ${kept})
  endif()
  if(NOT HOPPATH_FUZZ)
    return()
  endif()

  add_executable(fuzz_${name} ${fuzzer_SOURCES})
  target_link_libraries(fuzz_${name} PRIVATE ${fuzzer_LIBRARIES} fuzz_support)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  if(NOT fuzzer_RUNS)
    set(fuzzer_RUNS 20000)
  endif()
  set(options -max_len=512 -timeout=60 -artifact_prefix=${name}- ${fuzzer_OPTIONS})
  # Given a folder, libFuzzer would write to it, and the next run would differ.
  list(JOIN kept , seeds)
  add_test(NAME fuzz_${name}
           COMMAND fuzz_${name} -seed=1 -runs=${fuzzer_RUNS} -seed_inputs=${seeds} ${options})
  set_tests_properties(fuzz_${name} PROPERTIES LABELS fuzz)
  add_custom_target(fuzz_${name}_long USES_TERMINAL
    COMMAND ${CMAKE_COMMAND} -E make_directory corpus/${name}
    COMMAND fuzz_${name} -max_total_time=300 ${options} corpus/${name} ${inputs})
endfunction()

hoppath_fuzzer(notation SOURCES notation.c RUNS 3000 OPTIONS -max_len=64)
hoppath_fuzzer(squares SOURCES squares.c)
hoppath_fuzzer(grid SOURCES grid.c board_file.c)
hoppath_fuzzer(moving_ai SOURCES moving_ai.c board_file.c)
foreach(format list npy netpbm number_grid)
  hoppath_fuzzer(${format} SOURCES table.c)
endforeach()
if(HOPPATH_COMMAND)
  find_package(PNG REQUIRED)
  hoppath_fuzzer(png SOURCES png.c ../src/cli/png_input.c LIBRARIES PNG::PNG)
endif()
hoppath_fuzzer(fen SOURCES fen.c)
hoppath_fuzzer(rules SOURCES rules.c RUNS 5000)
hoppath_fuzzer(cells SOURCES cells.c)
hoppath_fuzzer(batch SOURCES batch.c ../src/cli/batch_heading.c ../src/cli/batch_line.c
               ../src/cli/batch_scenario.c ../src/cli/square_list.c)
hoppath_fuzzer(engines SOURCES engines.c ../tests/search/compare.c RUNS 500 OPTIONS -max_len=96)
include(judge.cmake)
