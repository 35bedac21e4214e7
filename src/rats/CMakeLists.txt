tapet_library(rats SOURCES document_fields.cpp factory_reader.cpp plague.cpp simulation.cpp USES tapet_formats)
