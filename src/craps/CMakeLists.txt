tapet_library(craps SOURCES round.cpp table.cpp USES tapet_base)
