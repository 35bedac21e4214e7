#include "base/random.hpp"

#include <bit>

namespace tapet {

Random::Random(Seed seed) {
  for (std::uint64_t& word : state_) {
    seed += 0x9e3779b97f4a7c15;
    word = scramble(seed);
  }
}

std::uint64_t Random::next() {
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

std::uint32_t Random::below(std::uint32_t bound) {
  // 2^32 is seldom a multiple of the bound. Drawing again on the excess removes the bias (Lemire).
  const std::uint32_t excess = (0U - bound) % bound;
  while (true) {
    const std::uint64_t product = (next() >> 32) * bound;
    if (static_cast<std::uint32_t>(product) >= excess) {
      return static_cast<std::uint32_t>(product >> 32);
    }
  }
}

}  // namespace tapet
