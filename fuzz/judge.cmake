if(TARGET hoppath_judge)
  hoppath_fuzzer(judge_input SOURCES judge_input.c judge_case.c LIBRARIES hoppath_judge RUNS 3000)
  hoppath_fuzzer(judge_problem SOURCES judge_problem.c judge_case.c LIBRARIES hoppath_judge
                 RUNS 5000 OPTIONS -max_len=1024)
  hoppath_fuzzer(judge_output SOURCES judge_output.c LIBRARIES hoppath_judge RUNS 3000)
  hoppath_fuzzer(judge_source SOURCES judge_source.c LIBRARIES hoppath_run)
endif()
