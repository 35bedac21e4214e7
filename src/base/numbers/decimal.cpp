#include "base/numbers/decimal.hpp"

#include <algorithm>
#include <optional>

#include "base/text/text.hpp"

namespace tapet {
namespace {

bool takeMinus(std::string_view& text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) {
    text.remove_prefix(1);
  }
  return negative;
}

std::string_view takeDigits(std::string_view& text) {
  const auto count = static_cast<std::size_t>(std::ranges::find_if_not(text, isDigit) - text.begin());
  const std::string_view digits = text.substr(0, count);
  text.remove_prefix(count);
  return digits;
}

/// The power of ten that `text` stands for: 0 if it is empty, and nothing if it is no exponent.
std::optional<std::int64_t> parseExponent(std::string_view text) {
  if (text.empty()) {
    return 0;
  }
  if (text.front() != 'e' && text.front() != 'E') {
    return std::nullopt;
  }
  text.remove_prefix(1);
  const bool negative = takeMinus(text);
  const std::string_view digits = takeDigits(text);
  if (digits.empty() || !text.empty()) {
    return std::nullopt;
  }
  constexpr std::int64_t farPastAnyLimit = 1'000'000'000;
  std::int64_t exponent = 0;
  for (const char digit : digits) {
    exponent = std::min(exponent * 10 + (digit - '0'), farPastAnyLimit);
  }
  return negative ? -exponent : exponent;
}

}  // namespace

std::expected<Decimal, Decimal::Fault> Decimal::parse(std::string_view text) {
  const bool negative = takeMinus(text);
  const std::string_view whole = takeDigits(text);
  std::string_view fraction;
  if (text.starts_with('.')) {
    text.remove_prefix(1);
    fraction = takeDigits(text);
  }
  const auto exponent = parseExponent(text);
  if (!exponent || (whole.empty() && fraction.empty())) {
    return std::unexpected(Fault::NotANumber);
  }

  // The next digit is worth ten to the power of `power` - 1.
  std::int64_t power = std::ssize(whole) + *exponent;
  Int128 billionths = 0;
  for (const std::string_view digits : {whole, fraction}) {
    for (const char digit : digits) {
      --power;
      if (digit != '0' && power >= wholeDigits) {
        return std::unexpected(Fault::TooLarge);
      }
      if (power >= -fractionDigits) {
        billionths = billionths * 10 + (digit - '0');
      } else if (digit != '0') {
        return std::unexpected(Fault::TooPrecise);
      }
    }
  }
  for (; billionths != 0 && power > -fractionDigits; --power) {
    billionths *= 10;
  }
  return fromBillionths(negative ? -billionths : billionths);
}

std::string digitsOf(Int128 number) {
  std::string last;
  for (; number >> 64 != 0; number /= 10) {
    last.insert(last.begin(), static_cast<char>('0' + number % 10));
  }
  return std::to_string(static_cast<std::uint64_t>(number)) + last;
}

std::string Decimal::toString() const {
  const Int128 magnitude = billionths_ < 0 ? -billionths_ : billionths_;
  std::string text = billionths_ < 0 ? "-" : "";
  text += digitsOf(magnitude / unit);
  if (const auto fraction = static_cast<std::int64_t>(magnitude % unit); fraction != 0) {
    // Adding a unit keeps the leading zeros, and its 1 becomes the point.
    std::string digits = std::to_string(unit + fraction);
    digits.front() = '.';
    text += digits.substr(0, digits.find_last_not_of('0') + 1);
  }
  return text;
}

}  // namespace tapet
