// Makes up a list from a seed. The order of its draws is a promise: a seed gives the same list in
// every release.
#pragma once

#include <cstddef>
#include <vector>

#include "base/numbers/decimal.hpp"
#include "base/numbers/random.hpp"

namespace tapet::arrays {

/// Whole numbers from 1 to 99. With `ties` at least one equals the mean, and otherwise none does,
/// which takes a `count` of 2 or more.
[[nodiscard]] std::vector<Decimal> generate(std::size_t count, bool ties, Seed seed);

}  // namespace tapet::arrays
