#include "exercises/craps/check/fairness.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

namespace tapet::craps {
namespace {

struct Outcome {
  double chance;
  std::size_t count;
};

/// The logarithm of the likelihood ratio, for loaded dice drawn from a Dirichlet distribution
/// around fair ones. The greater the `closeness`, the more slightly they are loaded.
double evidence(std::span<const Outcome> outcomes, double closeness) {
  double total = 0;
  double sum = 0;
  for (const auto [chance, count] : outcomes) {
    const auto times = static_cast<double>(count);
    sum += std::lgamma(closeness * chance + times) - std::lgamma(closeness * chance) - times * std::log(chance);
    total += times;
  }
  return sum + std::lgamma(closeness) - std::lgamma(closeness + total);
}

}  // namespace

void Fairness::add(Roll roll) {
  const auto low = static_cast<std::size_t>(std::min(roll.first, roll.second) - 1);
  const auto high = static_cast<std::size_t>(std::max(roll.first, roll.second) - 1);
  ++rolls_;
  ++faces_.at(low);
  ++faces_.at(high);
  ++pairs_.at(low).at(high);
}

bool Fairness::isUnfair() const {
  std::vector<Outcome> faces;
  std::vector<Outcome> pairs;
  for (std::size_t low = 0; low < sides; ++low) {
    faces.push_back({1.0 / sides, faces_.at(low)});
    for (std::size_t high = low; high < sides; ++high) {
      pairs.push_back({(low == high ? 1.0 : 2.0) / (sides * sides), pairs_.at(low).at(high)});
    }
  }
  // The pairs reveal dice that are each fair but depend on one another. The four tests share the chance of a false
  // alarm.
  const std::array tries{evidence(faces, 3), evidence(faces, 100), evidence(pairs, 10), evidence(pairs, 200)};
  return std::ranges::max(tries) > std::log(1e6 * tries.size());
}

}  // namespace tapet::craps
