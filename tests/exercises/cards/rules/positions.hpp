#pragma once

#include <vector>

#include "exercises/cards/rules/odds.hpp"

namespace tapet::cards {

/// A position at the deal, from a really shuffled deck, and the cards that are still unseen in it.
struct Dealt {
  Position position;
  std::vector<Card> unseen;
};

inline Dealt dealAtRandom(Random& random, Money balance, std::size_t seen) {
  std::vector<Card> deck(deckSize);
  for (int i = 0; Card& card : deck) {
    card.value = 1 + i++ % highestValue;
  }
  random.shuffle(std::span(deck));
  Dealt dealt{.position = {.conditions = {.balance = balance,
                                          .cheapFold = random.below(2) == 0,
                                          .seen = Seen().with(std::span(deck).subspan(3, seen))},
                           .player = {deck[0], deck[1], deck[2]}}};
  dealt.position.raise = dealt.position.conditions.smallestRaise();
  dealt.unseen.append_range(std::span(deck).subspan(3 + seen));
  return dealt;
}

}  // namespace tapet::cards
