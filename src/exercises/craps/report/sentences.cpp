#include "exercises/craps/report/sentences.hpp"

#include <utility>

namespace tapet::craps {

std::string describe(const Catalogue& say, Roll roll) {
  return say("craps.roll", {{"first", roll.first}, {"second", roll.second}, {"sum", roll.sum()}});
}

std::string closingMessage(const Catalogue& say, const Round& round) {
  const Argument sum{"sum", round.firstRoll.sum()};
  switch (round.reason) {
    case Reason::Natural: return say("craps.natural", {sum});
    case Reason::Craps: return say("craps.craps", {sum});
    case Reason::Point: return say("craps.point_made", {sum});
    case Reason::SevenOut: return say("craps.seven_out", {sum});
  }
  std::unreachable();
}

}  // namespace tapet::craps
