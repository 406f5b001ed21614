# The toolchain that links for macOS from Linux: zig, and conda-forge's libraries for MACOS_CPU. The
# macos stage of .ci/run provides both. A Mac needs none of this.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_SYSTEM_PROCESSOR $ENV{MACOS_CPU})
set(CMAKE_C_COMPILER zig cc -target $ENV{MACOS_CPU}-macos.11.0)
# zig adds checks where it does not optimise.
set(CMAKE_C_FLAGS_INIT "-g0 -fno-sanitize=undefined")
# zig finds its own iconv.h first, but has no such library, and GNU's has other names.
string(APPEND CMAKE_C_FLAGS_INIT " -Diconv=libiconv -Diconv_open=libiconv_open -Diconv_close=libiconv_close")
find_program(CMAKE_AR llvm-ar REQUIRED)
find_program(CMAKE_RANLIB llvm-ranlib REQUIRED)
find_program(CMAKE_INSTALL_NAME_TOOL NAMES llvm-install-name-tool llvm-install-name-tool-14 REQUIRED)

set(CMAKE_FIND_ROOT_PATH $ENV{MACOS_LIBRARIES})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
