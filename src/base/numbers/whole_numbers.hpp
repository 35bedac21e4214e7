// Whole numbers as people type them into an option, a field or an address.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/numbers/random.hpp"

namespace tapet {

[[nodiscard]] Result<std::int64_t> parseWhole(std::string_view text, std::int64_t least, std::int64_t most);

/// Whole numbers, separated by commas, semicolons or spaces, each from 1 to `most`.
[[nodiscard]] Result<std::vector<int>> parseFaces(std::string_view text, int most);

[[nodiscard]] Result<Seed> parseSeed(std::string_view text);

}  // namespace tapet
