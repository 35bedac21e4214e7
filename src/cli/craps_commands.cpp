#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/whole_numbers.hpp"
#include "cli/command.hpp"
#include "report/craps_report.hpp"
#include "report/games_json.hpp"

namespace tapet::cli {
namespace {

/// One roll, with a separator before and after it.
void putDices(const Stream& out, craps::Roll roll) {
  out.line(fmt::format("  | [{}] [{}] |  {}", roll.first, roll.second, roll.sum()));
}

void writeLongPlay(const Stream& out, const craps::Series& series) {
  for (std::size_t n = 0; n < series.rolls(); ++n) {
    putDices(out, series.roll(n));
  }
}

void printRound(const report::Catalogue& say, const Stream& out, const craps::Round& round, Seed seed) {
  out.line(say("craps.first_roll"), Tone::Heading);
  putDices(out, round.firstRoll);
  if (round.point) {
    out.line(say("craps.point_is", {{"sum", *round.point}}));
    out.line(say("craps.series"), Tone::Heading);
    writeLongPlay(out, round.series);
  }
  out.line(report::closingMessage(say, round), round.won() ? Tone::Good : Tone::Bad);
  out.line(say("game.seed", {{"seed", std::to_string(seed)}}), Tone::Faint);
}

Attempt<> play(const Invocation& invocation) {
  const auto seed = invocation.seed();
  const auto staged =
      invocation.read<std::vector<int>>("--dice", [](std::string_view text) { return parseFaces(text, craps::sides); });
  if (!seed || !staged) {
    return std::unexpected(seed ? staged.error() : seed.error());
  }

  craps::Dice dice(*seed, *staged);
  const craps::Round round = craps::playRound(dice);
  if (invocation.json()) {
    invocation.console.out.write(report::toJson(round, *seed));
  } else {
    printRound(invocation.say, invocation.console.out, round, *seed);
  }
  if (dice.stagedLeft() > 0) {
    invocation.note({"craps.note_unused", {{"count", dice.stagedLeft()}}});
  }
  return {};
}

}  // namespace

Command crapsPlay() {
  return {.exercise = "craps",
          .verb = "play",
          .helpKey = "help.craps_play",
          .example = "--dice 4,5,2,3,3,6",
          .options = {{"--dice", "4,5,2,3", "help.dice"}, seedOption},
          .run = play};
}

}  // namespace tapet::cli
