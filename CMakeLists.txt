cmake_minimum_required(VERSION 3.25)
project(Tapet VERSION 0.1.0 LANGUAGES CXX)

option(TAPET_TESTS "Build the tests, and with them the screens, natively" OFF)
option(TAPET_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(TAPET_WARNINGS_AS_ERRORS "Stop at any compiler warning" OFF)
set(TAPET_PROGRAM_DIR "${PROJECT_BINARY_DIR}/bin" CACHE PATH "Where the tapet program goes")
set(TAPET_SITE_DIR "${PROJECT_BINARY_DIR}/site" CACHE PATH "Where the static site goes")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/toolchain/cmake")
include(Targets)
include(Libraries)

# Each folder may depend only on those above it.
add_subdirectory(src/base)
add_subdirectory(src/formats)
add_subdirectory(src/arrays)
add_subdirectory(src/craps)
add_subdirectory(src/cards)
add_subdirectory(src/rats)
add_subdirectory(src/report)
if(NOT EMSCRIPTEN)
  add_subdirectory(src/cli)
endif()

if(TAPET_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
