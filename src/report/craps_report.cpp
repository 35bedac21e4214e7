#include "report/craps_report.hpp"

#include <utility>

namespace tapet::report {

std::string describe(const Catalogue& say, craps::Roll roll) {
  return say("craps.roll", {{"first", roll.first}, {"second", roll.second}, {"sum", roll.sum()}});
}

std::string closingMessage(const Catalogue& say, const craps::Round& round) {
  const Argument sum{"sum", round.firstRoll.sum()};
  switch (round.reason) {
    case craps::Reason::Natural: return say("craps.natural", {sum});
    case craps::Reason::Craps: return say("craps.craps", {sum});
    case craps::Reason::Point: return say("craps.point_made", {sum});
    case craps::Reason::SevenOut: return say("craps.seven_out", {sum});
  }
  std::unreachable();
}

}  // namespace tapet::report
