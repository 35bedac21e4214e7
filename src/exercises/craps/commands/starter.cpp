#include "cli/check/program_command.hpp"
#include "exercises/craps/commands/commands.hpp"

namespace tapet::craps {

cli::Command starterCommand() {
  constexpr std::array<std::string_view, 3> texts{
#include "craps.ca.php.inc"
      ,
#include "craps.es.php.inc"
      ,
#include "craps.en.php.inc"
  };
  return cli::starterCommand("> PAC3_exer2.php", texts);
}

}  // namespace tapet::craps
