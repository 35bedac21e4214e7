// Exact decimal numbers, so that 0.1 + 0.2 is 0.3 and a long value keeps all its digits.
#pragma once

#include <compare>
#include <cstdint>
#include <expected>
#include <string>
#include <string_view>

namespace tapet {

using Int128 = __int128;

/// `number` is not negative.
[[nodiscard]] std::string digitsOf(Int128 number);

/// A number held as a count of billionths. The sum of ten million of the largest still fits.
class Decimal {
 public:
  static constexpr int wholeDigits = 18;
  static constexpr int fractionDigits = 9;
  static constexpr std::int64_t unit = 1'000'000'000;

  enum class Fault : std::uint8_t { NotANumber, TooLarge, TooPrecise };

  constexpr Decimal() = default;
  constexpr explicit Decimal(std::int64_t whole) : billionths_(Int128{whole} * unit) {}

  [[nodiscard]] static constexpr Decimal fromBillionths(Int128 billionths) {
    Decimal number;
    number.billionths_ = billionths;
    return number;
  }

  /// Reads `-12`, `+3.50`, `.5` or `1e3`. It never rounds.
  [[nodiscard]] static std::expected<Decimal, Fault> parse(std::string_view text);

  /// Whether `text` is written as a number, even one past the limits.
  [[nodiscard]] static bool isWellFormed(std::string_view text) {
    const auto number = parse(text);
    return number || number.error() != Fault::NotANumber;
  }

  [[nodiscard]] constexpr Int128 billionths() const { return billionths_; }
  [[nodiscard]] constexpr bool isWhole() const { return billionths_ % unit == 0; }
  /// Cuts the fraction off towards zero.
  [[nodiscard]] constexpr std::int64_t wholePart() const { return static_cast<std::int64_t>(billionths_ / unit); }
  /// For drawing only.
  [[nodiscard]] constexpr double approximate() const { return static_cast<double>(billionths_) / unit; }

  /// Every digit, with no exponent and no trailing zeros.
  [[nodiscard]] std::string toString() const;

  constexpr auto operator<=>(const Decimal&) const = default;

 private:
  Int128 billionths_ = 0;
};

}  // namespace tapet
