// The array exercise: four operations on a list of numbers, and the six listings that it prints.
//
// Each operation answers for one position at a time, so a list of ten million values is held once
// and not six times, and the page works out only the cells in view.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "base/error.hpp"
#include "base/job.hpp"

namespace tapet::arrays {

struct Input {};
/// `low` where a value is at most `at`, and `high` elsewhere.
struct Threshold {
  Decimal at;
  Decimal low;
  Decimal high;
};
/// The minimum where a value is below the mean, and the maximum elsewhere.
struct MeanThreshold {};
struct Reverse {};
/// The evens in order, then the odds backwards.
struct EvenOdd {};
using Operation = std::variant<Input, Threshold, MeanThreshold, Reverse, EvenOdd>;

inline constexpr std::array<Operation, 6> sixListings{
    Input{},
    Threshold{.at = Decimal(25), .low = Decimal(5), .high = Decimal(45)},
    Threshold{.at = Decimal(50), .low = Decimal(25), .high = Decimal(200)},
    MeanThreshold{},
    Reverse{},
    EvenOdd{},
};

/// Their keys in JSON.
inline constexpr std::array<std::string_view, 6> sixNames{"input",          "threshold_25", "threshold_50",
                                                          "mean_threshold", "reverse",      "even_odd"};

[[nodiscard]] Message titleOf(const Operation& operation);

/// The group that an operation put a value in.
enum class Group : std::uint8_t { None, Low, High, Even, Odd };

struct Cell {
  Decimal value;
  /// The position of the input value that it comes from.
  std::size_t source = 0;
  Group group = Group::None;
};

/// As in PHP's `%`, a value with a fraction has the parity of its integer part.
[[nodiscard]] constexpr bool isEven(Decimal value) {
  return value.wholePart() % 2 == 0;
}

/// What a pass over the values has found so far.
struct Summary {
  /// It may have more digits than any value.
  Decimal sum;
  Decimal minimum;
  Decimal maximum;

  void take(Decimal value);
};

class Listings {
 public:
  /// `values` must not be empty.
  explicit Listings(std::vector<Decimal> values);

  [[nodiscard]] Cell at(const Operation& operation, std::size_t position) const;
  /// Where `operation` puts what comes from position `source` of the input.
  [[nodiscard]] std::size_t destination(const Operation& operation, std::size_t source) const;

  [[nodiscard]] std::span<const Decimal> input() const { return values_; }
  [[nodiscard]] const std::vector<Decimal>& values() const { return values_; }
  [[nodiscard]] std::size_t size() const { return values_.size(); }
  [[nodiscard]] Decimal minimum() const { return summary_.minimum; }
  [[nodiscard]] Decimal maximum() const { return summary_.maximum; }
  /// With a `count` of 0, its minimum and its maximum are the first value.
  [[nodiscard]] Summary summaryOfFirst(std::size_t count) const;
  /// The mean to `decimals` places, for showing. Comparisons use the exact one.
  [[nodiscard]] Decimal roundedMean(int decimals) const;
  [[nodiscard]] std::strong_ordering compareWithMean(Decimal value) const;

  [[nodiscard]] std::size_t countWithFraction() const { return withFraction_; }
  [[nodiscard]] std::size_t countEqualToMean() const { return equalToMean_; }

 private:
  friend class Survey;
  Listings() = default;

  [[nodiscard]] Cell cellOf(Input operation, std::size_t position) const;
  [[nodiscard]] Cell cellOf(const Threshold& operation, std::size_t position) const;
  [[nodiscard]] Cell cellOf(MeanThreshold operation, std::size_t position) const;
  [[nodiscard]] Cell cellOf(Reverse operation, std::size_t position) const;
  [[nodiscard]] Cell cellOf(EvenOdd operation, std::size_t position) const;

  std::vector<Decimal> values_;
  Summary summary_;
  /// The summary so far at regular intervals, so that `summaryOfFirst` need not start from 0.
  static constexpr std::size_t valuesPerMilestone = 256;
  std::vector<Summary> milestones_;
  /// The input's positions, in the order of the even-odd listing.
  std::vector<std::uint32_t> evenOddOrder_;
  std::size_t evens_ = 0;
  std::size_t withFraction_ = 0;
  std::size_t equalToMean_ = 0;
};

/// Makes the listings in slices, so that a page can draw between them.
class Survey {
 public:
  explicit Survey(std::vector<Decimal> values);

  /// Does about `budget` of the work. Returns the listings once it is all done.
  [[nodiscard]] std::optional<Listings> advance(Work budget);

 private:
  void take(std::uint32_t position);

  Listings listings_;
  std::size_t firstOdd_;
  Job job_;
};

}  // namespace tapet::arrays
