tapet_library(rats
  SOURCES document_fields.cpp factory_builder.cpp generator.cpp plague.cpp simulation.cpp
  USES tapet_formats
  HIDES format)
