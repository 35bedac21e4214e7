file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
tapet_library(ui SOURCES ${sources} USES tapet_report imgui)
