foreach(name grid saved_forms moving_ai fen squares cells)
  hoppath_test(board_${name} SOURCES ${name}.c picture.c)
endforeach()
