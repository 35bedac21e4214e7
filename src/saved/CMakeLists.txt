tapet_small()
tapet_library(saved
  SOURCES link.cpp reading.cpp state.cpp writing.cpp
  USES tapet_arrays tapet_craps tapet_cards tapet_rats
  HIDES json format)
