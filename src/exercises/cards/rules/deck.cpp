#include "exercises/cards/rules/deck.hpp"

#include <algorithm>
#include <utility>

#include "base/numbers/whole_numbers.hpp"

namespace tapet::cards {
namespace {

std::size_t dealtPerShuffle(bool shuffleEveryHand) {
  return shuffleEveryHand ? cardsPerHand : deckSize;
}

}  // namespace

Seen Seen::with(std::span<const Card> cards) const {
  Seen more = *this;
  for (const Card card : cards) {
    ++more.counts_.at(static_cast<std::size_t>(card.value - 1));
  }
  return more;
}

Deck::Deck(Seed seed, bool shuffleEveryHand) : random_(seed), dealtPerShuffle_(dealtPerShuffle(shuffleEveryHand)) {}

void Deck::stage(std::vector<int> values) {
  staged_ = std::move(values);
  stagedDealt_ = 0;
  dealt_ = deckSize;
}

Deal Deck::deal() {
  if (dealt_ >= dealtPerShuffle_) {
    shuffle();
  }
  // Braces evaluate from left to right, which fixes the order of the cards.
  return {.player = {draw(), draw(), draw()}, .dealer = {draw(), draw(), draw()}};
}

void Deck::shuffle() {
  for (int i = 0; Card& card : cards_) {
    card = {.value = i % highestValue + 1, .suit = static_cast<Suit>(i / highestValue)};
    ++i;
  }
  random_.shuffle(std::span(cards_));
  dealt_ = 0;
}

Card Deck::draw() {
  if (stagedLeft() > 0) {
    // Pick any card of that value. Always taking the first would leave the others late in the deck.
    const int wanted = staged_[stagedDealt_++];
    std::vector<std::size_t> matches;
    for (std::size_t i = dealt_; i < deckSize; ++i) {
      if (cards_[i].value == wanted) {
        matches.push_back(i);
      }
    }
    std::swap(cards_[dealt_], cards_[matches.at(random_.below(static_cast<std::uint32_t>(matches.size())))]);
  }
  return cards_[dealt_++];
}

Result<> checkStaged(std::span<const int> values, bool shuffleEveryHand) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    const std::size_t sinceShuffle = i % dealtPerShuffle(shuffleEveryHand);
    if (std::ranges::count(values.subspan(i - sinceShuffle, sinceShuffle), values[i]) == suitCount) {
      return failure("cards.fifth_alike", {{"position", i + 1}, {"value", values[i]}});
    }
  }
  return {};
}

Result<std::vector<int>> parseStaged(std::string_view text, bool shuffleEveryHand) {
  return parseFaces(text, highestValue).and_then([&](const std::vector<int>& values) {
    return checkStaged(values, shuffleEveryHand).transform([&] { return values; });
  });
}

}  // namespace tapet::cards
