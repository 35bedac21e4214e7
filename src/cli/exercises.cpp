#include "cli/exercises.hpp"

#include "exercises/arrays/commands/commands.hpp"
#include "exercises/cards/commands/commands.hpp"
#include "exercises/craps/commands/commands.hpp"
#include "exercises/rats/commands/commands.hpp"

namespace tapet::cli {

std::span<const Exercise> exercises() {
  static const std::vector<Exercise> all{
      {"arrays", arrays::commands()},
      {"craps", craps::commands()},
      {"cards", cards::commands()},
      {"rats", rats::commands()},
  };
  return all;
}

}  // namespace tapet::cli
