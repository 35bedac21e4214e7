// One hand of high card.
//
// The player stakes 1 and gets three cards face up; the dealer gets three face down. The player
// folds or raises. The dealer turns up two cards, and the player folds or doubles. The dealer folds
// or turns up the last card, and the higher sum takes the stake.
#pragma once

#include <algorithm>
#include <cstdint>
#include <expected>
#include <optional>
#include <variant>
#include <vector>

#include "exercises/cards/rules/dealer.hpp"
#include "exercises/cards/rules/deck.hpp"

namespace tapet::cards {

inline constexpr Money firstStake = 1;

/// Everything that affects a hand and is known before it is dealt.
struct Conditions {
  Money balance = 0;
  /// A folding dealer pays only the stake as it stood before the double.
  bool cheapFold = false;
  /// In the earlier hands since the shuffle.
  Seen seen;

  [[nodiscard]] Money largestRaise() const { return balance - firstStake; }
  [[nodiscard]] Money smallestRaise() const { return largestRaise() > 0 ? 1 : 0; }
  [[nodiscard]] Money doubled(Money stake) const { return std::min(2 * stake, balance); }
  bool operator==(const Conditions&) const = default;
};

struct Fold {};
/// By 1 or more, or by 0 when the first stake was all that the player had.
struct Raise {
  Money amount = 1;
};
/// Doubles the stake, or goes all in if the balance does not cover that.
struct Double {};
using Bet = std::variant<Fold, Raise, Double>;

enum class IllegalMove : std::uint8_t { OutOfTurn, RaiseOutOfRange, ImpossibleCards };

enum class Step : std::uint8_t { Raising, Doubling, Over };
enum class Winner : std::uint8_t { Player, Dealer, Tie };
enum class Ending : std::uint8_t { PlayerFolded, DealerFolded, Showdown };

struct Outcome {
  Winner winner = Winner::Tie;
  Ending ending = Ending::Showdown;
  /// What the player gained.
  Money net = 0;
};

/// What the player can see of a hand. Screens and reports get nothing else.
struct HandView {
  Conditions conditions;
  std::array<Card, 3> player;
  /// The dealer's cards that are face up.
  std::vector<Card> dealer;
  /// Empty until the player has raised.
  std::optional<Money> raise;
  Money stake = firstStake;
  Step step = Step::Raising;
  std::optional<DealerDecision> dealerDecision;
  /// Meaningful once the step is `Over`.
  Outcome outcome;

  [[nodiscard]] Money balanceAfter() const { return conditions.balance + outcome.net; }
  /// Some of the balance is not yet at stake.
  [[nodiscard]] bool hasReserve() const { return stake < conditions.balance; }
  /// The balance does not cover twice the stake.
  [[nodiscard]] bool doubleIsAllIn() const { return doubledStake() < 2 * stake; }
  [[nodiscard]] Money doubledStake() const { return conditions.doubled(stake); }
};

class Hand {
 public:
  Hand(const Deal& deal, const Conditions& conditions);

  [[nodiscard]] const HandView& view() const { return view_; }
  [[nodiscard]] std::optional<IllegalMove> whyNot(const Bet& bet) const;

  friend std::expected<Hand, IllegalMove> play(Hand hand, const Bet& bet);

 private:
  void answerDouble();
  void end(Winner winner, Ending ending, Money net);

  HandView view_;
  std::array<Card, 3> dealerCards_;
};

/// The hand after the player's bet and the dealer's reply, or why the bet is not allowed.
[[nodiscard]] std::expected<Hand, IllegalMove> play(Hand hand, const Bet& bet);

}  // namespace tapet::cards
