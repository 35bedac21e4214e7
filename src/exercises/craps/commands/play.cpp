#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/numbers/whole_numbers.hpp"
#include "cli/command.hpp"
#include "cli/sections.hpp"
#include "exercises/craps/commands/threaded_simulation.hpp"
#include "exercises/craps/report/json.hpp"
#include "exercises/craps/report/odds.hpp"
#include "exercises/craps/report/sentences.hpp"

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

void printRound(const Catalogue& say, const Stream& out, const craps::Round& round, Seed seed) {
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
    invocation.console.out.write(toJson(round, *seed));
  } else {
    printRound(invocation.say, invocation.console.out, round, *seed);
  }
  if (dice.stagedLeft() > 0) {
    invocation.note({"craps.note_unused", {{"count", dice.stagedLeft()}}});
  }
  return {};
}

Attempt<> printCrapsOdds(const Invocation& invocation) {
  if (invocation.json()) {
    invocation.console.out.write(toJson(craps::exactOdds()));
  } else {
    printSections(invocation.console.out, working(invocation.say, craps::exactOdds()));
  }
  return {};
}

Attempt<> simulateCraps(const Invocation& invocation) {
  constexpr int mostThreads = 1024;
  if (!invocation.has("--rounds")) {
    return stop("usage.needs_rounds");
  }
  const auto rounds = invocation.whole("--rounds", 1, craps::mostRounds, 0);
  const auto threads = invocation.whole("--threads", 1, mostThreads, availableCores());
  if (!rounds || !threads) {
    return std::unexpected(rounds ? threads.error() : rounds.error());
  }
  return invocation.seed().transform([&](Seed seed) {
    const craps::Tally tally = [&] {
      ProgressBar bar(invocation.console.err);
      return simulate({.seed = seed, .rounds = *rounds}, static_cast<int>(*threads), bar);
    }();
    const Stream& out = invocation.console.out;
    if (invocation.json()) {
      out.write(toJson(tally, seed));
    } else {
      printSections(out, comparison(invocation.say, tally));
      printSeed(invocation.say, out, seed);
    }
  });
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

Command crapsOdds() {
  return {
      .exercise = "craps", .verb = "odds", .helpKey = "help.craps_odds", .example = "--json", .run = printCrapsOdds};
}

Command crapsSimulate() {
  return {.exercise = "craps",
          .verb = "simulate",
          .helpKey = "help.craps_simulate",
          .example = "--rounds 100000000 --seed 1",
          .options = {{"--rounds", "N", "help.simulated_rounds"}, {"--threads", "N", "help.threads"}, seedOption},
          .run = simulateCraps};
}

}  // namespace tapet::cli
