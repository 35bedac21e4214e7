tapet_library(report
  SOURCES arrays_report.cpp cards_report.cpp catalogue.cpp check_report.cpp craps_report.cpp data_files.cpp
          json_report.cpp rats_report.cpp
  USES tapet_arrays tapet_craps tapet_cards tapet_rats
  HIDES json format)
foreach(language ca es en)
  tapet_embed_text(tapet_report "${PROJECT_SOURCE_DIR}/assets/translations/${language}.json")
endforeach()
