#include <algorithm>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "cli/terminal/progress_bar.hpp"
#include "cli/terminal/sections.hpp"
#include "exercises/craps/commands/commands.hpp"
#include "exercises/craps/report/json.hpp"
#include "exercises/craps/report/odds.hpp"
#include "exercises/craps/rules/simulator.hpp"

namespace tapet::craps {

using namespace cli;

namespace {

Tally playOnThreads(const Simulation& simulation, int threads, const Stream& progress) {
  ProgressBar bar(progress);
  std::mutex turn;
  std::int64_t handedOut = 0;
  Tally total;
  // Each thread takes the next block when it is free, so a slow core does not delay the others.
  const auto work = [&] {
    std::unique_lock lock(turn);
    while (handedOut < simulation.rounds) {
      const Block block = simulation.blockAfter(handedOut);
      handedOut += block.rounds;
      lock.unlock();
      const Tally tally = play(block);
      lock.lock();
      total += tally;
      bar.show(static_cast<double>(total.rounds) / static_cast<double>(simulation.rounds));
    }
  };

  std::vector<std::thread> helpers;
  helpers.reserve(static_cast<std::size_t>(threads));
  for (int started = 1; started < threads; ++started) {
    try {
      helpers.emplace_back(work);
    } catch (const std::system_error&) {
      // The system allows no more, and the result is the same with fewer.
      break;
    }
  }
  work();
  std::ranges::for_each(helpers, &std::thread::join);
  return total;
}

Attempt<> run(const Invocation& invocation) {
  constexpr int mostThreads = 1024;
  if (!invocation.has("--rounds")) {
    return stop("usage.needs_rounds");
  }
  const auto rounds = invocation.whole("--rounds", 1, mostRounds, 0);
  const auto threads = invocation.whole("--threads", 1, mostThreads, std::max(1U, std::thread::hardware_concurrency()));
  if (!rounds || !threads) {
    return std::unexpected(rounds ? threads.error() : rounds.error());
  }
  return invocation.seed().transform([&](Seed seed) {
    const Tally tally =
        playOnThreads({.seed = seed, .rounds = *rounds}, static_cast<int>(*threads), invocation.console.err);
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

Command simulateCommand() {
  return {.verb = "simulate",
          .helpKey = "help.craps_simulate",
          .example = "--rounds 100000000 --seed 1",
          .options = {{"--rounds", "N", "help.simulated_rounds"}, {"--threads", "N", "help.threads"}, seedOption},
          .run = run};
}

}  // namespace tapet::craps
