// A factory in any form, from its bytes to its report.
#include "exercises/rats/report/json.hpp"
#include "exercises/rats/rules/reading/factory_reader.hpp"
#include "exercises/rats/rules/simulation.hpp"
#include "fuzz/fuzz.hpp"

void tapet::testing::fuzz(std::string_view bytes) {
  readBothWays(rats::FactoryReader(), bytes, [](const rats::Factory& read) {
    const auto factory = std::make_shared<const rats::Factory>(read);
    const rats::Plague plague = rats::simulate(factory, {});
    require(plague.events.size() == plague.totals.ratsCaught + plague.totals.cheesesEaten, "the events add up");
    return toJson(Catalogue::in(Language::English), read, plague, true);
  });
}
