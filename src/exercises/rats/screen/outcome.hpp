// Simulates the factory on screen, in slices. This is the one place where the answers are hidden.
#pragma once

#include <memory>
#include <optional>

#include "exercises/rats/rules/simulation.hpp"
#include "exercises/rats/screen/board/playback.hpp"

namespace tapet::rats::screen {

class Outcome {
 public:
  explicit Outcome(bool hidesAnswers) : hidesAnswers_(hidesAnswers) {}

  /// Restarts and returns true if the factory or the options have changed. The old playback stays until it ends.
  bool follow(const std::shared_ptr<const Factory>& factory, Options options);
  /// Drops the playback, when another factory is opened.
  void clear() { playback_.reset(); }
  /// False if there is nothing to do.
  bool work(Work budget);
  [[nodiscard]] bool isWorking() const { return simulation_ || preparing_; }
  /// From 0 to 1, while it is working.
  [[nodiscard]] double progress() const;

  /// For the board. Where the answers are hidden, the rats walk their whole routes and nothing happens.
  [[nodiscard]] Playback* playback() { return playback_.get(); }
  /// The same playback, for totals, events and rankings. Null where they are hidden.
  [[nodiscard]] const Playback* answers() const { return hidesAnswers_ ? nullptr : playback_.get(); }
  [[nodiscard]] bool hidesAnswers() const { return hidesAnswers_; }

 private:
  bool hidesAnswers_;
  std::shared_ptr<const Factory> factory_;
  Options options_;
  /// A factory passes through these three in turn.
  std::optional<Simulation> simulation_;
  std::unique_ptr<Playback> preparing_;
  std::unique_ptr<Playback> playback_;
};

}  // namespace tapet::rats::screen
