// Random numbers. A seed must always give the same game, on every machine. The standard library's
// distributions and shuffle differ between compilers, so they are not used.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>

namespace tapet {

using Seed = std::uint64_t;

/// Seeds stay below 2^53 so that any JSON reader keeps them exact.
inline constexpr std::int64_t largestSeed = (std::int64_t{1} << 53) - 1;

/// A seed that Tapet picks itself is below this: nine digits are few enough to read out to a class.
inline constexpr std::uint32_t freshSeeds = 1'000'000'000;

/// Blackman and Vigna's xoshiro256++, seeded through SplitMix64.
class Random {
 public:
  explicit Random(Seed seed);

  std::uint64_t next() {
    auto& [a, b, c, d] = state_;
    const std::uint64_t result = std::rotl(a + d, 23) + a;
    const std::uint64_t shifted = b << 17;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = std::rotl(d, 45);
    return result;
  }

  /// A number from 0 to `bound` - 1, each exactly as likely.
  std::uint32_t below(std::uint32_t bound);

  /// Fisher and Yates' shuffle.
  template <typename Item, std::size_t Extent>
  void shuffle(std::span<Item, Extent> items) {
    for (auto left = static_cast<std::uint32_t>(items.size()); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::array<std::uint64_t, 4> state_{};
};

/// Spreads every bit of `value` over the result: SplitMix64's output function.
[[nodiscard]] constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

}  // namespace tapet
