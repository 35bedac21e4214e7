tapet_library(arrays SOURCES listings.cpp USES tapet_base)
