tapet_library(craps
  SOURCES examiner.cpp fairness.cpp odds.cpp printed_lines.cpp printed_rounds.cpp round.cpp simulator.cpp table.cpp
          tally.cpp trace.cpp
  USES tapet_check)
tapet_hot(simulator.cpp)
