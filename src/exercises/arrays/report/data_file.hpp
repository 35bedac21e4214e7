// A list, written as a file that a program for the exercise can read.
#pragma once

#include <cstdint>
#include <span>

#include "base/numbers/decimal.hpp"
#include "base/report/writer.hpp"

namespace tapet::arrays {

enum class ListFormat : std::uint8_t { Php, Json, Csv };

void writeList(std::span<const Decimal> values, ListFormat format, const Writer& write);

}  // namespace tapet::arrays
