tapet_small()
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
tapet_library(ui SOURCES ${sources} USES tapet_report tapet_saved imgui)
# These go through every object of a factory in every frame.
tapet_hot(rats/density_map.cpp rats/objects.cpp)
