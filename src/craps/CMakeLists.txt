tapet_library(craps
  SOURCES examiner.cpp fairness.cpp printed_lines.cpp printed_rounds.cpp round.cpp table.cpp
  USES tapet_check)
