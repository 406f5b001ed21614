# The slower scripts of this folder build packages, and are run by .ci/run.
add_executable(example_route ${PROJECT_SOURCE_DIR}/examples/route.c)
target_link_libraries(example_route PRIVATE hoppath::shared hoppath_options)
add_test(NAME example_route COMMAND example_route knight a1 c2)
set_tests_properties(example_route PROPERTIES PASS_REGULAR_EXPRESSION "^1 move: a1 c2\n$")

add_executable(example_game ${PROJECT_SOURCE_DIR}/examples/game.c)
target_link_libraries(example_game PRIVATE hoppath::shared hoppath_options)
add_test(NAME example_game COMMAND example_game)
set_tests_properties(example_game PROPERTIES PASS_REGULAR_EXPRESSION "16 squares.*turn 6: [^\n]* 0,11\n.*the hero escapes")

add_test(NAME launcher COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/launcher)
