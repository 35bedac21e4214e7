file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
tapet_library(ui SOURCES ${sources} USES tapet_report imgui)
# The page is built for size, but these go through every object of a factory in every frame.
if(EMSCRIPTEN)
  set_source_files_properties(rats/density_map.cpp rats/objects.cpp PROPERTIES COMPILE_OPTIONS -O3)
endif()
