#include "exercises/craps/commands/threaded_simulation.hpp"

#include <algorithm>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace tapet::cli {

int availableCores() {
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

craps::Tally simulate(const craps::Simulation& simulation, int threads, ProgressBar& bar) {
  std::mutex turn;
  std::int64_t handedOut = 0;
  craps::Tally total;
  // Each thread takes the next block as it comes free, so a slow core holds nobody up.
  const auto work = [&] {
    std::unique_lock lock(turn);
    while (handedOut < simulation.rounds) {
      const craps::Block block = simulation.blockAfter(handedOut);
      handedOut += block.rounds;
      lock.unlock();
      const craps::Tally tally = craps::play(block);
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

}  // namespace tapet::cli
