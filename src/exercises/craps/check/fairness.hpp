// Whether dice are fair, with a bound on false accusations that holds for any number of rolls.
//
// A chi-squared test is only approximate far out in its tail, and assumes that the number of rolls
// was fixed beforehand, whereas here the dice themselves end each round. So this works out how much
// likelier the rolls are under a spread of loaded dice than under fair ones. By Ville's inequality,
// fair dice ever reach a ratio of a million with a chance of at most one in a million.
#pragma once

#include <array>
#include <cstddef>

#include "exercises/craps/rules/round.hpp"

namespace tapet::craps {

class Fairness {
 public:
  /// With fewer rolls than this, even a face that never comes may go unnoticed.
  static constexpr std::size_t enoughRolls = 100;

  void add(Roll roll);

  [[nodiscard]] std::size_t rolls() const { return rolls_; }
  [[nodiscard]] const std::array<std::size_t, sides>& faces() const { return faces_; }
  /// True at p < 10⁻⁶.
  [[nodiscard]] bool isUnfair() const;

 private:
  std::size_t rolls_ = 0;
  std::array<std::size_t, sides> faces_{};
  /// By the lower face and then the higher, since a program may show them in either order.
  std::array<std::array<std::size_t, sides>, sides> pairs_{};
};

}  // namespace tapet::craps
