#include "cli/exercises.hpp"

#include "exercises/arrays/commands/commands.hpp"
#include "exercises/arrays/signature.hpp"
#include "exercises/cards/commands/commands.hpp"
#include "exercises/cards/signature.hpp"
#include "exercises/craps/commands/commands.hpp"
#include "exercises/craps/signature.hpp"
#include "exercises/rats/commands/commands.hpp"
#include "exercises/rats/signature.hpp"

namespace tapet::cli {

std::span<const Exercise> exercises() {
  static const std::vector<Exercise> all{
      {"arrays", arrays::commands(), arrays::signature()},
      {"craps", craps::commands(), craps::signature()},
      {"cards", cards::commands(), cards::signature()},
      {"rats", rats::commands(), rats::signature()},
  };
  return all;
}

}  // namespace tapet::cli
