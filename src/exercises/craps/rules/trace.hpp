// A simulation that goes in slices, and keeps the win rate along the way for a chart.
#pragma once

#include <cstdint>
#include <vector>

#include "base/job.hpp"
#include "exercises/craps/rules/simulator.hpp"

namespace tapet::craps {

class Trace {
 public:
  struct Mark {
    std::int64_t rounds = 0;
    double winRate = 0;
  };

  explicit Trace(Simulation simulation) : simulation_(simulation) {}

  void advance(Work budget);
  /// Ends it at the rounds played so far, as if no more had been asked for.
  void stop() { simulation_.rounds = tally_.rounds; }

  [[nodiscard]] bool done() const { return tally_.rounds == simulation_.rounds; }
  [[nodiscard]] const Simulation& simulation() const { return simulation_; }
  [[nodiscard]] const Tally& tally() const { return tally_; }
  /// Evenly spread on a logarithmic scale, so there are a few hundred at most.
  [[nodiscard]] const std::vector<Mark>& marks() const { return marks_; }

 private:
  Simulation simulation_;
  Tally tally_;
  std::vector<Mark> marks_;
};

}  // namespace tapet::craps
