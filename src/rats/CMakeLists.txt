tapet_library(rats
  SOURCES document_fields.cpp editing.cpp examiner.cpp factory_builder.cpp generator.cpp mistakes.cpp plague.cpp
          printed_totals.cpp simulation.cpp
          plan/cover.cpp plan/exchange.cpp plan/planner.cpp plan/proof.cpp plan/scout.cpp
  USES tapet_check
  HIDES format)
tapet_hot(plan/cover.cpp plan/proof.cpp)
