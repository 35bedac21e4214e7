// Exact fractions, for chances and expected values.
#pragma once

#include <compare>
#include <concepts>
#include <string>

#include "base/numbers/decimal.hpp"

namespace tapet {

/// Always in lowest terms. Arithmetic that would not fit in 128 bits throws instead of going wrong.
class Fraction {
 public:
  constexpr Fraction() = default;
  /// Whole numbers mix freely with fractions, as they do on paper.
  template <std::integral Whole>
  constexpr Fraction(Whole whole) : numerator_(whole) {}
  Fraction(Int128 numerator, Int128 denominator);

  /// For drawing, and for figures that are shown rounded.
  [[nodiscard]] double approximate() const {
    return static_cast<double>(numerator_) / static_cast<double>(denominator_);
  }
  [[nodiscard]] bool isWhole() const { return denominator_ == 1; }
  /// "244/495", or "-2" for a whole number.
  [[nodiscard]] std::string toString() const;

  friend Fraction operator+(Fraction left, Fraction right);
  friend Fraction operator*(Fraction left, Fraction right);
  friend Fraction operator-(Fraction left, Fraction right) { return left + right * -1; }
  friend Fraction operator/(Fraction left, Fraction right) {
    return left * Fraction(right.denominator_, right.numerator_);
  }
  Fraction& operator+=(Fraction other) { return *this = *this + other; }

  friend bool operator==(const Fraction&, const Fraction&) = default;
  friend std::strong_ordering operator<=>(const Fraction& left, const Fraction& right) {
    return (left - right).numerator_ <=> 0;
  }

 private:
  Int128 numerator_ = 0;
  Int128 denominator_ = 1;
};

}  // namespace tapet
