// A number in a table's cell. The cell holds just one, so a comma or a space in it never separates.
#pragma once

#include <string>
#include <string_view>

#include "formats/numbers/collector.hpp"

namespace tapet::formats {

/// The cell with a plain minus, a decimal point and no thousands separators, ready for `Decimal::parse`.
[[nodiscard]] std::string digitsOfCell(std::string_view written, DecimalMark mark = DecimalMark::Guess);

/// Whether its one mark could be a decimal mark or stand for thousands, as in `1.000` or `12,500`.
[[nodiscard]] bool isDoubtfulCell(std::string_view written);

[[nodiscard]] bool isNumberCell(std::string_view written);

}  // namespace tapet::formats
