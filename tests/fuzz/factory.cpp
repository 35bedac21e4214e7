// A factory in any form, from its bytes to its report.
#include "fuzz/fuzz.hpp"
#include "rats/factory_reader.hpp"
#include "rats/simulation.hpp"
#include "report/json_report.hpp"

void tapet::testing::fuzz(std::string_view bytes) {
  readBothWays(rats::FactoryReader(), bytes, [](const rats::Factory& read) {
    const auto factory = std::make_shared<const rats::Factory>(read);
    const rats::Plague plague = rats::simulate(factory, {});
    require(plague.events.size() == plague.totals.ratsCaught + plague.totals.cheesesEaten, "the events add up");
    return report::toJson(report::Catalogue::in(report::Language::English), read, plague, true);
  });
}
