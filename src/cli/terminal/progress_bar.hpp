#pragma once

#include <chrono>

#include "cli/terminal/console.hpp"

namespace tapet::cli {

/// It appears only on a terminal, after 0.2 s, and is erased at the end.
class ProgressBar {
 public:
  explicit ProgressBar(const Stream& stream) : stream_(stream) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  /// `done` is from 0 to 1. Frequent calls are cheap.
  void show(double done);

 private:
  using Clock = std::chrono::steady_clock;

  const Stream& stream_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point drawn_ = started_;
};

}  // namespace tapet::cli
