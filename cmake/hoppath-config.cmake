# Defines hoppath::hoppath, the static library, and hoppath::shared.
include("${CMAKE_CURRENT_LIST_DIR}/hoppath-targets.cmake")
