// The Spanish deck: 48 cards, 1 to 12 in four suits, each worth its number.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "base/error.hpp"
#include "base/numbers/random.hpp"

namespace tapet::cards {

inline constexpr int highestValue = 12;
inline constexpr int suitCount = 4;
inline constexpr std::size_t deckSize = 48;
inline constexpr std::size_t cardsPerHand = 6;

enum class Suit : std::uint8_t { Coins, Cups, Swords, Clubs };

struct Card {
  int value = 1;
  Suit suit = Suit::Coins;

  bool operator==(const Card&) const = default;
};

[[nodiscard]] constexpr int sum(std::span<const Card> cards) {
  int total = 0;
  for (const Card card : cards) {
    total += card.value;
  }
  return total;
}

/// How many cards of each value have been face up.
class Seen {
 public:
  [[nodiscard]] int of(int value) const { return counts_.at(static_cast<std::size_t>(value - 1)); }
  [[nodiscard]] int count() const { return std::reduce(counts_.begin(), counts_.end(), 0); }
  [[nodiscard]] Seen with(std::span<const Card> cards) const;
  bool operator==(const Seen&) const = default;

 private:
  std::array<std::uint8_t, highestValue> counts_{};
};

struct Deal {
  std::array<Card, 3> player;
  std::array<Card, 3> dealer;
};

/// Cards are not put back: the deck lasts eight hands, unless it is shuffled before every one.
class Deck {
 public:
  Deck(Seed seed, bool shuffleEveryHand);

  /// Makes the next hand start a new shuffle, with these values on top. They continue across shuffles, and must have
  /// passed `checkStaged`.
  void stage(std::vector<int> values);
  Deal deal();

  [[nodiscard]] std::size_t cardsLeft() const { return deckSize - dealt_; }
  /// The last deal was the first of its shuffle.
  [[nodiscard]] bool justShuffled() const { return dealt_ == cardsPerHand; }
  [[nodiscard]] std::size_t stagedLeft() const { return staged_.size() - stagedDealt_; }

 private:
  void shuffle();
  Card draw();

  Random random_;
  std::size_t dealtPerShuffle_;
  std::array<Card, deckSize> cards_{};
  std::size_t dealt_ = deckSize;
  std::vector<int> staged_;
  std::size_t stagedDealt_ = 0;
};

/// Refuses values, each from 1 to 12, that no deck could deal: five alike between two shuffles.
[[nodiscard]] Result<> checkStaged(std::span<const int> values, bool shuffleEveryHand);

/// Reads and checks a list such as `7,6,5,9,4,2`.
[[nodiscard]] Result<std::vector<int>> parseStaged(std::string_view text, bool shuffleEveryHand);

}  // namespace tapet::cards
