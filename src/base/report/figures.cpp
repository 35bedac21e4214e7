#include "base/report/figures.hpp"

#include <cmath>

#include <fmt/format.h>

namespace tapet {
namespace {

/// The fewest decimals, up to `most`, that show the number exactly; nothing if there are none.
std::optional<int> exactPlaces(Fraction number, int most) {
  for (int places = 0; places <= most; ++places, number = number * 10) {
    if (number.isWhole()) {
      return places;
    }
  }
  return std::nullopt;
}

/// A large sum is shown without decimals.
int placesFor(Fraction money, int usual) {
  return std::abs(money.approximate()) < 10'000 ? usual : 0;
}

}  // namespace

std::string rounded(const Catalogue& say, double number, int places) {
  const std::string digits = fmt::format("{:.{}f}", std::abs(number), places);
  const std::string whole = (number < 0 ? "-" : "") + say.number(std::int64_t{std::stoll(digits)});
  return places == 0 ? whole : whole + say.decimalMark() + digits.substr(digits.find('.') + 1);
}

std::string percent(const Catalogue& say, double chance, int places) {
  const double step = std::pow(10.0, -places);
  std::string number = rounded(say, 100 * chance, places);
  if (chance > 0 && 100 * chance <= step / 2) {
    number = '<' + rounded(say, step, places);
  } else if (chance < 1 && 100 * chance >= 100 - step / 2) {
    number = '>' + rounded(say, 100 - step, places);
  }
  return say("game.percent", {{"number", number}});
}

std::string worth(const Catalogue& say, Fraction money, int places) {
  return (money > 0 ? "+" : "") + rounded(say, money.approximate(), placesFor(money, places));
}

std::string cost(const Catalogue& say, Fraction money) {
  return money > 0 && money < Fraction(1, 200) ? '<' + rounded(say, 0.01, 2)
                                               : rounded(say, money.approximate(), placesFor(money, 2));
}

std::string shortChange(const Catalogue& say, std::int64_t money) {
  constexpr double million = 1e6;
  const double millions = static_cast<double>(money) / million;
  if (std::abs(millions) < 1) {
    return say.change(money);
  }
  const bool larger = std::abs(millions) >= 1000;
  const double shown = larger ? millions / 1000 : millions;
  return (money > 0 ? "+" : "") + rounded(say, shown, std::abs(shown) < 100 ? 1 : 0) + (larger ? 'G' : 'M');
}

std::string exactChance(const Catalogue& say, Fraction chance) {
  const auto places = exactPlaces(chance * 100, 2);
  const std::string shown = percent(say, chance.approximate(), places.value_or(2));
  return chance.isWhole() ? shown : chance.toString() + (places ? " = " : " ≈ ") + shown;
}

std::string exactNumber(const Catalogue& say, Fraction number) {
  const auto places = exactPlaces(number, 3);
  const std::string shown = rounded(say, number.approximate(), places.value_or(placesFor(number, 3)));
  return number.isWhole() ? shown : number.toString() + (places ? " = " : " ≈ ") + shown;
}

}  // namespace tapet
