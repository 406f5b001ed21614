# 1.0.0/hoppath.h is that release's header, byte for byte.
add_executable(released_program program.c)
target_link_libraries(released_program PRIVATE hoppath::shared hoppath_options)
add_test(NAME released_program
         COMMAND sh -c "\"$0\" | diff -u \"$1\" -" $<TARGET_FILE:released_program>
                 ${CMAKE_CURRENT_SOURCE_DIR}/program.txt)
