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

Fraction::Fraction(Int128 above, Int128 below) {
  if (below == 0) {
    throw std::domain_error("a fraction with 0 below");
  }
  const Int128 common = commonDivisor(above, below) * (below < 0 ? -1 : 1);
  above_ = above / common;
  below_ = below / common;
}

std::string Fraction::toString() const {
  return (above_ < 0 ? "-" : "") + digitsOf(magnitude(above_)) + (isWhole() ? "" : '/' + digitsOf(below_));
}

// Both operations cancel what they can before multiplying, which keeps the numbers small.

Fraction operator+(Fraction left, Fraction right) {
  const Int128 common = commonDivisor(left.below_, right.below_);
  Int128 above = 0;
  requireFit(__builtin_add_overflow(times(left.above_, right.below_ / common),
                                    times(right.above_, left.below_ / common), &above));
  return {above, times(left.below_ / common, right.below_)};
}

Fraction operator*(Fraction left, Fraction right) {
  const Fraction first(left.above_, right.below_);
  const Fraction second(right.above_, left.below_);
  return {times(first.above_, second.above_), times(first.below_, second.below_)};
}

}  // namespace tapet
