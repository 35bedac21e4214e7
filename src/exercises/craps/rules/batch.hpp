// Five rolls of two dice from 32 random bits, with no bias and no division. The method is
// Brackett-Rozinsky and Lemire's (arXiv 2408.06213).
#pragma once

#include <cstdint>

#include "exercises/craps/rules/round.hpp"

namespace tapet::craps {

/// The bits are read as a fraction from 0 to 1, and the rolls are its first digits in base 36.
class Batch {
 public:
  static constexpr int size = 5;
  static constexpr std::uint32_t outcomes = rollCount * rollCount * rollCount * rollCount * rollCount;

  explicit constexpr Batch(std::uint32_t bits) : fraction_(bits) {}

  /// 2^32 is no multiple of 36^5, so some outcomes have one more pattern of bits than the others.
  /// That pattern, about one batch in 2,300, is thrown away. Ask before taking any roll.
  [[nodiscard]] constexpr bool isFair() const { return fraction_ * outcomes >= (0U - outcomes) % outcomes; }

  /// The next roll, as `Roll::numbered` takes it.
  constexpr std::uint32_t take() { return takeDigit(rollCount); }
  /// The next two at once: the first times 36, plus the second.
  constexpr std::uint32_t takeTwo() { return takeDigit(rollCount * rollCount); }

 private:
  constexpr std::uint32_t takeDigit(std::uint32_t base) {
    const std::uint64_t product = std::uint64_t{fraction_} * base;
    fraction_ = static_cast<std::uint32_t>(product);
    return static_cast<std::uint32_t>(product >> 32);
  }

  std::uint32_t fraction_;
};

}  // namespace tapet::craps
