#include "exercises/craps/report/odds.hpp"

#include "cli/terminal/sections.hpp"
#include "exercises/craps/commands/commands.hpp"
#include "exercises/craps/report/json.hpp"

namespace tapet::craps {

using namespace cli;

namespace {

Attempt<> run(const Invocation& invocation) {
  if (invocation.json()) {
    invocation.console.out.write(toJson(exactOdds()));
  } else {
    printSections(invocation.console.out, working(invocation.say, exactOdds()));
  }
  return {};
}

}  // namespace

Command oddsCommand() {
  return {.verb = "odds", .helpKey = "help.craps_odds", .example = "--json", .run = run};
}

}  // namespace tapet::craps
