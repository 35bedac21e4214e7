tapet_library(rats
  SOURCES document_fields.cpp examiner.cpp factory_builder.cpp generator.cpp mistakes.cpp plague.cpp
          printed_totals.cpp simulation.cpp
  USES tapet_check
  HIDES format)
