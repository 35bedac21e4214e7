tapet_library(arrays SOURCES examiner.cpp generator.cpp listings.cpp mistakes.cpp printed_listings.cpp steps.cpp USES tapet_check)
