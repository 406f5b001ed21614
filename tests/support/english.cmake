# ctest runs this first, so that the command speaks English whatever the developer's locale.
unset(ENV{LC_ALL})
set(ENV{LC_MESSAGES} C)
