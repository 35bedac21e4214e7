#pragma once

#include <chrono>

#include "cli/terminal/console.hpp"

namespace tapet::cli {

/// Shows only on a terminal, and only once the work has proved slow. It leaves no trace.
class ProgressBar {
 public:
  explicit ProgressBar(const Stream& stream) : stream_(stream) {}
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  /// `done` is from 0 to 1. It may be called as often as is handy.
  void show(double done);

 private:
  using Clock = std::chrono::steady_clock;

  const Stream& stream_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point drawn_ = started_;
};

}  // namespace tapet::cli
