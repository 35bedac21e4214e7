#include "exercises/craps/rules/round.hpp"

namespace tapet::craps {
namespace {

Roll rollBoth(Dice& dice) {
  const int first = dice.roll();
  const int second = dice.roll();
  return {.first = first, .second = second};
}

}  // namespace

int Dice::roll() {
  return stagedLeft() > 0 ? staged_[stagedUsed_++] : 1 + static_cast<int>(random_.below(sides));
}

Roll firstShot(Dice& dice) {
  return rollBoth(dice);
}

Series longPlay(Dice& dice, int point) {
  Series series;
  while (true) {
    const Roll roll = rollBoth(dice);
    series.dice.push_back(roll.first);
    series.dice.push_back(roll.second);
    if (roll.sum() == point || roll.sum() == sevenOut) {
      return series;
    }
  }
}

bool win(const Series& series, int point) {
  return series.roll(series.rolls() - 1).sum() == point;
}

Round playRound(Dice& dice) {
  Round round{.firstRoll = firstShot(dice)};
  const int sum = round.firstRoll.sum();
  if (isNatural(sum)) {
    round.reason = Reason::Natural;
  } else if (isCraps(sum)) {
    round.reason = Reason::Craps;
  } else {
    round.point = sum;
    round.series = longPlay(dice, sum);
    round.reason = win(round.series, sum) ? Reason::Point : Reason::SevenOut;
  }
  return round;
}

}  // namespace tapet::craps
