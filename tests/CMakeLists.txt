find_package(GTest REQUIRED)

# One program for each folder of src/, run in two halves, so that ctest can keep two cores busy.
function(tapet_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  add_executable(${folder}_tests ${sources})
  target_include_directories(${folder}_tests PRIVATE .)
  target_link_libraries(${folder}_tests PRIVATE tapet_${folder} GTest::gtest_main)
  foreach(half 0 1)
    add_test(NAME ${folder}_${half} COMMAND ${folder}_tests --gtest_brief=1 WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    set_tests_properties(${folder}_${half} PROPERTIES ENVIRONMENT "GTEST_TOTAL_SHARDS=2;GTEST_SHARD_INDEX=${half}")
  endforeach()
endfunction()

foreach(folder base formats check arrays craps cards rats report saved mongo ui)
  tapet_tests(${folder})
endforeach()
target_link_libraries(mongo_tests PRIVATE mongo::mongoc_shared format)
