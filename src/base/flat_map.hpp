// A hash table in one block of memory. std::unordered_map allocates each entry on its own, which
// makes a large one several times slower to search and slow to free.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/numbers/random.hpp"

namespace tapet {

/// Open addressing with linear probing. Nothing is ever removed.
template <typename Value>
class FlatMap {
 public:
  /// It marks a free slot, so it cannot be a key.
  static constexpr std::uint64_t noKey = 0x8000'0000'8000'0000;

  /// The key's value, and whether it is new. The reference lasts until the next insertion.
  std::pair<Value&, bool> insert(std::uint64_t key) {
    if (2 * (size_ + 1) > slots_.size()) {
      grow();
    }
    Slot& slot = slots_[placeOf(key)];
    const bool isNew = std::exchange(slot.key, key) == noKey;
    size_ += isNew ? 1 : 0;
    return {slot.value, isNew};
  }

  /// The key's value, or a default one if it has none.
  [[nodiscard]] const Value& operator[](std::uint64_t key) const { return slots_[placeOf(key)].value; }

 private:
  struct Slot {
    std::uint64_t key = noKey;
    Value value{};
  };

  /// Where the key is, or else the free slot where it would go.
  [[nodiscard]] std::size_t placeOf(std::uint64_t key) const {
    const std::size_t mask = slots_.size() - 1;
    auto place = static_cast<std::size_t>(scramble(key)) & mask;
    while (slots_[place].key != key && slots_[place].key != noKey) {
      place = (place + 1) & mask;
    }
    return place;
  }

  void grow() {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
      if (slot.key != noKey) {
        slots_[placeOf(slot.key)] = slot;
      }
    }
  }

  /// Always a power of two, and at most half full.
  std::vector<Slot> slots_{2};
  std::size_t size_ = 0;
};

}  // namespace tapet
