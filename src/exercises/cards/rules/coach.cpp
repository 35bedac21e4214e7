#include "exercises/cards/rules/coach.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tapet::cards {
namespace {

/// The first amount from `first` to `last` for which `holds` is false, or else `last` + 1. Once false,
/// it must stay so.
template <typename Test>
Money firstFailing(Money first, Money last, Test holds) {
  for (Money end = last + 1; first < end;) {
    const Money middle = std::midpoint(first, end - 1);
    if (holds(middle)) {
      first = middle + 1;
    } else {
      end = middle;
    }
  }
  return first;
}

bool risksAll(const Prospects& prospects, Money balance) {
  return std::ranges::any_of(prospects.endings(),
                             [&](Prospects::Ending ending) { return ending.ways > 0 && balance + ending.net == 0; });
}

/// Whether both sides would fold on the same cards.
bool playedAlike(const Prospects& one, const Prospects& other) {
  return one.playerFolds.ways == other.playerFolds.ways && one.dealerFolds.ways == other.dealerFolds.ways;
}

/// How much the logarithm of the balance gains with `to` instead of `from`, summed over all the ways. Neither may risk
/// the whole balance.
double growthBetween(const Prospects& from, const Prospects& to, Money balance) {
  const auto logOfChange = [](Money change, Money base) {
    return std::log1p(static_cast<double>(change) / static_cast<double>(base));
  };
  double growth = 0;
  const auto before = from.endings();
  for (std::size_t i = 0; const Prospects::Ending after : to.endings()) {
    const Prospects::Ending earlier = before.at(i++);
    // The ways that both have are compared directly. This keeps the digits that tell 10^11 from 10^11 + 1.
    const std::int64_t common = std::min(earlier.ways, after.ways);
    if (common > 0) {
      growth += static_cast<double>(common) * logOfChange(after.net - earlier.net, balance + earlier.net);
    }
    if (after.ways != earlier.ways) {
      const Money net = after.ways > earlier.ways ? after.net : earlier.net;
      growth += static_cast<double>(after.ways - earlier.ways) * logOfChange(net, balance);
    }
  }
  return growth;
}

}  // namespace

Money steadiestRaise(Position position) {
  const Money balance = position.conditions.balance;
  const auto with = [&](Money raise) {
    position.raise = raise;
    return prospectsOf(position);
  };
  // A raise that risks all has a logarithm of minus infinity, and so has every larger one.
  Money best = position.conditions.smallestRaise();
  const Money end = firstFailing(best, position.conditions.largestRaise(),
                                 [&](Money raise) { return !risksAll(with(raise), balance); });

  // Near all in, a larger raise makes the double cheaper, so folds can turn into showdowns but not the reverse. Between
  // two such changes the logarithm rises and then falls, so a binary search finds its maximum.
  for (Money first = best; first < end;) {
    const Prospects start = with(first);
    const Money next = firstFailing(first, end - 1, [&](Money raise) { return playedAlike(start, with(raise)); });
    const Money top = firstFailing(
        first, next - 2, [&](Money raise) { return growthBetween(with(raise), with(raise + 1), balance) > 0; });
    if (growthBetween(with(best), with(top), balance) > 0) {
      best = top;
    }
    first = next;
  }
  return best;
}

Advice advise(const Position& position) {
  Advice advice{.position = position, .prospects = prospectsOf(position), .fold = worthOfFolding(position)};
  advice.goOn = advice.prospects.worth();
  if (position.dealer) {
    advice.shouldFold = advice.goOn < advice.fold;
    return advice;
  }
  Position other = position;
  other.raise = position.conditions.smallestRaise();
  advice.shouldFold = prospectsOf(other).worth() < advice.fold;
  if (!advice.shouldFold) {
    other.raise = steadiestRaise(position);
    const Prospects prospects = prospectsOf(other);
    advice.suggestion = {
        .raise = other.raise, .prospects = prospects, .risksAll = risksAll(prospects, position.conditions.balance)};
  }
  return advice;
}

}  // namespace tapet::cards
