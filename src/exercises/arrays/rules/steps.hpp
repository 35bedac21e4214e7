// An operation as a student's loop would run it, line by line.
//
// Nothing is run a second time. Each step asks the `Listings` what they decided for its position, so
// it cannot disagree with the result, and the millionth step costs no more than the first.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "exercises/arrays/rules/listings.hpp"

namespace tapet::arrays {

/// The state after one line has run.
struct Step {
  struct Variable {
    std::string_view name;
    Decimal value;
  };

  /// Of the pseudocode, from 0.
  std::size_t line = 0;
  /// It may also have a `{mean}`, which the caller fills in since its digits may not end.
  Message sentence;
  std::vector<Variable> variables;
  bool knowsMean = false;
  /// The position of the input that the line reads, and that of the output that it writes.
  std::optional<std::size_t> read;
  std::optional<std::size_t> written;
  /// The loop's position in the input and in the output, so that a view can scroll there.
  std::size_t nearInput = 0;
  std::size_t nearOutput = 0;
  /// How many cells of the output are filled, from its start and from its end.
  std::size_t filledFront = 0;
  std::size_t filledBack = 0;
};

class Steps {
 public:
  Steps(const Listings& listings, const Operation& operation) : listings_(listings), operation_(operation) {}

  /// The pseudocode's key in the catalogues. Its text has one line for each line of code.
  [[nodiscard]] std::string_view pseudocodeKey() const;
  [[nodiscard]] std::size_t count() const { return stepsBeforeLoop() + stepsPerTurn() * listings_.size() + 1; }
  [[nodiscard]] Step at(std::size_t number) const;
  /// The step that writes this position of the output; the last one if there is no such position.
  [[nodiscard]] std::size_t writing(std::size_t position) const;

 private:
  /// The loop is the one that writes the output.
  [[nodiscard]] std::size_t stepsBeforeLoop() const;
  [[nodiscard]] std::size_t stepsPerTurn() const;

  const Listings& listings_;
  Operation operation_;
};

}  // namespace tapet::arrays
