#include "cli/check/program_command.hpp"
#include "exercises/arrays/commands/commands.hpp"

namespace tapet::arrays {

cli::Command starterCommand() {
  constexpr std::array<std::string_view, 3> texts{
#include "arrays.ca.php.inc"
      ,
#include "arrays.es.php.inc"
      ,
#include "arrays.en.php.inc"
  };
  return cli::starterCommand("> PAC3_exer1.php", texts);
}

}  // namespace tapet::arrays
