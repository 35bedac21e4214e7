#include <vector>

#include <fmt/format.h>

#include "base/numbers/whole_numbers.hpp"
#include "cli/terminal/sections.hpp"
#include "exercises/craps/commands/commands.hpp"
#include "exercises/craps/report/json.hpp"
#include "exercises/craps/report/sentences.hpp"

namespace tapet::craps {

using namespace cli;

namespace {

/// One roll, with a separator before and after it.
void putDices(const Stream& out, Roll roll) {
  out.line(fmt::format("  | [{}] [{}] |  {}", roll.first, roll.second, roll.sum()));
}

void writeLongPlay(const Stream& out, const Series& series) {
  for (std::size_t n = 0; n < series.rolls(); ++n) {
    putDices(out, series.roll(n));
  }
}

void printRound(const Catalogue& say, const Stream& out, const Round& round, Seed seed) {
  out.line(say("craps.first_roll"), Tone::Heading);
  putDices(out, round.firstRoll);
  if (round.point) {
    out.line(say("craps.point_is", {{"sum", *round.point}}));
    out.line(say("craps.series"), Tone::Heading);
    writeLongPlay(out, round.series);
  }
  out.line(closingMessage(say, round), round.won() ? Tone::Good : Tone::Bad);
  printSeed(say, out, seed);
}

Attempt<> run(const Invocation& invocation) {
  const auto seed = invocation.seed();
  const auto staged =
      invocation.read<std::vector<int>>("--dice", [](std::string_view text) { return parseFaces(text, sides); });
  if (!seed || !staged) {
    return std::unexpected(seed ? staged.error() : seed.error());
  }

  Dice dice(*seed, *staged);
  const Round round = playRound(dice);
  if (invocation.json()) {
    invocation.console.out.write(toJson(round, *seed));
  } else {
    printRound(invocation.say, invocation.console.out, round, *seed);
  }
  if (dice.stagedLeft() > 0) {
    invocation.note({"craps.note_unused", {{"count", dice.stagedLeft()}}});
  }
  return {};
}

}  // namespace

Command playCommand() {
  return {.verb = "play",
          .helpKey = "help.craps_play",
          .example = "--dice 4,5,2,3,3,6",
          .options = {{"--dice", "4,5,2,3", "help.dice"}, seedOption},
          .run = run};
}

}  // namespace tapet::craps
