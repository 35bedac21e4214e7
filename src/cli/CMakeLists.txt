add_executable(tapet
  arrays_commands.cpp cards_commands.cpp command.cpp command_line.cpp console.cpp craps_commands.cpp
  generate_commands.cpp help.cpp input_file.cpp main.cpp rats_commands.cpp)
target_link_libraries(tapet PRIVATE tapet_report tapet_mongo cli11 format)
target_compile_definitions(tapet PRIVATE TAPET_VERSION="${PROJECT_VERSION}")
set_target_properties(tapet PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${TAPET_PROGRAM_DIR}")
