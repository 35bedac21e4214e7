tapet_library(arrays SOURCES generator.cpp listings.cpp USES tapet_base)
