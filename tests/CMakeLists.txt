find_package(GTest REQUIRED)

# One program for each folder of src/, so that ctest can run them side by side.
function(tapet_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  add_executable(${folder}_tests ${sources})
  target_include_directories(${folder}_tests PRIVATE .)
  target_link_libraries(${folder}_tests PRIVATE tapet_${folder} GTest::gtest_main)
  add_test(NAME ${folder} COMMAND ${folder}_tests --gtest_brief=1 WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endfunction()

foreach(folder base formats check arrays craps cards rats report mongo ui)
  tapet_tests(${folder})
endforeach()
target_link_libraries(mongo_tests PRIVATE mongo::mongoc_shared format)
