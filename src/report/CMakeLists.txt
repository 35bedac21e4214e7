tapet_small()
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
tapet_library(report
  SOURCES ${sources}
  USES tapet_arrays tapet_craps tapet_cards tapet_rats
  HIDES json format)
foreach(language ca es en)
  tapet_embed_text(tapet_report "${PROJECT_SOURCE_DIR}/assets/translations/${language}.json")
endforeach()
