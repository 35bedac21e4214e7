tapet_library(check SOURCES examiner.cpp finding.cpp html.cpp output.cpp php_source.cpp words.cpp USES tapet_formats)
