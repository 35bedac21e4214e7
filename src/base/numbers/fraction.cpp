#include "base/numbers/fraction.hpp"

#include <stdexcept>
#include <utility>

namespace tapet {
namespace {

Int128 magnitude(Int128 number) {
  return number < 0 ? -number : number;
}

/// Euclid's algorithm. `std::gcd` does not take 128 bits everywhere.
Int128 commonDivisor(Int128 first, Int128 second) {
  while (second != 0) {
    first = std::exchange(second, first % second);
  }
  return magnitude(first);
}

void requireFit(bool overflowed) {
  if (overflowed) {
    throw std::overflow_error("a fraction has outgrown 128 bits");
  }
}

Int128 times(Int128 left, Int128 right) {
  Int128 product = 0;
  requireFit(__builtin_mul_overflow(left, right, &product));
  return product;
}

}  // namespace

Fraction::Fraction(Int128 numerator, Int128 denominator) {
  if (denominator == 0) {
    throw std::domain_error("a fraction with 0 denominator");
  }
  const Int128 common = commonDivisor(numerator, denominator) * (denominator < 0 ? -1 : 1);
  numerator_ = numerator / common;
  denominator_ = denominator / common;
}

std::string Fraction::toString() const {
  return (numerator_ < 0 ? "-" : "") + digitsOf(magnitude(numerator_)) +
         (isWhole() ? "" : '/' + digitsOf(denominator_));
}

// Both operations cancel what they can before multiplying, which keeps the numbers small.

Fraction operator+(Fraction left, Fraction right) {
  const Int128 common = commonDivisor(left.denominator_, right.denominator_);
  Int128 numerator = 0;
  requireFit(__builtin_add_overflow(times(left.numerator_, right.denominator_ / common),
                                    times(right.numerator_, left.denominator_ / common), &numerator));
  return {numerator, times(left.denominator_ / common, right.denominator_)};
}

Fraction operator*(Fraction left, Fraction right) {
  const Fraction first(left.numerator_, right.denominator_);
  const Fraction second(right.numerator_, left.denominator_);
  return {times(first.numerator_, second.numerator_), times(first.denominator_, second.denominator_)};
}

}  // namespace tapet
