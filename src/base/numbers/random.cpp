#include "base/numbers/random.hpp"

namespace tapet {

Random::Random(Seed seed) {
  for (std::uint64_t& word : state_) {
    seed += 0x9e3779b97f4a7c15;
    word = scramble(seed);
  }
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
