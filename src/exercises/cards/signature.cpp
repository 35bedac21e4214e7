#include "exercises/cards/signature.hpp"

namespace tapet::cards {

const formats::Signature& signature() {
  static constexpr formats::Signature cards{.exercise = "cards"};
  return cards;
}

}  // namespace tapet::cards
