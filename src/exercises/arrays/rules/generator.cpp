#include "exercises/arrays/rules/generator.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>

namespace tapet::arrays {
namespace {

constexpr int lowest = 1;
constexpr int highest = 99;

/// Chooses one value to be the mean, and adjusts the others in turn until it is.
void tieWithMean(std::vector<int>& values, std::int64_t sum, std::size_t tied) {
  const std::int64_t mean = sum / std::ssize(values);
  sum += mean - values[tied];
  values[tied] = static_cast<int>(mean);
  for (std::size_t i = 0; sum != mean * std::ssize(values); i = (i + 1) % values.size()) {
    const int nudge = sum < mean * std::ssize(values) ? 1 : -1;
    if (i != tied && values[i] + nudge >= lowest && values[i] + nudge <= highest) {
      values[i] += nudge;
      sum += nudge;
    }
  }
}

}  // namespace

std::vector<Decimal> generate(std::size_t count, bool ties, Seed seed) {
  Random random(seed);
  std::vector<int> values(count);
  std::ranges::generate(values, [&] { return lowest + static_cast<int>(random.below(highest - lowest + 1)); });
  const std::int64_t sum = std::accumulate(values.begin(), values.end(), std::int64_t{0});
  if (ties) {
    tieWithMean(values, sum, random.below(static_cast<std::uint32_t>(count)));
  } else if (sum % std::ssize(values) == 0) {
    // No whole number equals a mean that has a fraction.
    values.front() += values.front() == highest ? -1 : 1;
  }
  return {values.begin(), values.end()};
}

}  // namespace tapet::arrays
