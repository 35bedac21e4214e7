// Long work as a list of stages that can pause, so that a page needs no threads to stay responsive.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <type_traits>
#include <utility>
#include <vector>

namespace tapet {

/// Work is counted, not timed, so the rules need no clock. One unit is one simple step of a loop.
using Work = std::int64_t;
inline constexpr Work allTheWork = std::numeric_limits<Work>::max();

/// Stages refer to their owner's members, so neither a job nor its owner can be copied or moved.
class Job {
 public:
  Job() = default;
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;

  /// Calls `step` with each index of `items`, as it is when the stage runs. `step` may return how much work it did.
  template <typename Items, typename Step>
  void forEach(const Items& items, Step step) {
    stages_.emplace_back([&items, step, next = std::uint32_t{0}](Work& budget) mutable {
      for (; next < items.size() && budget > 0; ++next) {
        budget -= usualStep;
        if constexpr (std::is_void_v<decltype(step(next))>) {
          step(next);
        } else {
          budget -= static_cast<Work>(step(next));
        }
      }
      return items.empty() ? 1 : static_cast<double>(next) / static_cast<double>(items.size());
    });
  }

  /// A merge sort: it sorts short runs, and then merges pairs of runs until one is left.
  template <typename Item, typename Key>
  void sort(std::vector<Item>& items, Key key) {
    stages_.emplace_back([&items, key, run = shortestRun, first = std::size_t{0}](Work& budget) mutable {
      const auto at = [&](std::size_t position) {
        return items.begin() + static_cast<std::ptrdiff_t>(std::min(position, items.size()));
      };
      while (budget > 0) {
        if (run == shortestRun) {
          std::ranges::sort(at(first), at(first + run), {}, key);
        } else {
          std::ranges::inplace_merge(at(first), at(first + run / 2), at(first + run), {}, key);
        }
        budget -= usualStep * (at(first + run) - at(first));
        if (run >= items.size()) {
          return 1.0;
        }
        first += run;
        if (first >= items.size()) {
          first = 0;
          run *= 2;
        }
      }
      return 0.0;
    });
  }

  /// A stage that subtracts its work from the budget, and returns its progress, from 0 to 1.
  void repeat(std::function<double(Work&)> slice) { stages_.push_back(std::move(slice)); }
  /// A stage that runs in one step.
  void then(std::function<void()> step);

  /// Does about `budget` of the work. True once it is all done.
  [[nodiscard]] bool advance(Work budget);
  /// From 0 to 1.
  [[nodiscard]] double progress() const;

 private:
  static constexpr Work usualStep = 4;
  static constexpr std::size_t shortestRun = 1024;

  std::vector<std::function<double(Work&)>> stages_;
  std::size_t current_ = 0;
  double stageProgress_ = 0;
};

}  // namespace tapet
