find_package(Threads REQUIRED)

add_library(test_scenes STATIC scenes.c questions.c rules_scenes.c)
target_link_libraries(test_scenes PUBLIC test_support)

add_library(test_heap OBJECT heap.c)
target_include_directories(test_heap PRIVATE ..)
target_link_libraries(test_heap PRIVATE hoppath_options)
target_link_options(test_heap INTERFACE
  LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free)

foreach(part makers allocation allocator memory cancel rules)
  hoppath_test(faults_${part} SOURCES ${part}_test.c LIBRARIES test_heap test_scenes)
endforeach()
target_link_options(test_faults_allocator PRIVATE LINKER:--wrap=qsort)
if(HOPPATH_COMMAND)
  find_package(PNG REQUIRED)
  hoppath_test(faults_png SOURCES png_test.c ${PROJECT_SOURCE_DIR}/src/cli/png_input.c
               LIBRARIES test_heap PNG::PNG)
endif()
hoppath_test(faults_threads THREADS SOURCES threads_test.c LIBRARIES test_scenes Threads::Threads)
hoppath_test(faults_rules_threads THREADS SOURCES rules_threads_test.c
             LIBRARIES test_scenes Threads::Threads)
