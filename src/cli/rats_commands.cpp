#include <memory>
#include <utility>

#include <fmt/format.h>

#include "cli/command.hpp"
#include "cli/input_file.hpp"
#include "rats/factory_reader.hpp"
#include "rats/simulation.hpp"
#include "report/json_report.hpp"
#include "report/rats_report.hpp"

namespace tapet::cli {
namespace {

void printReport(const Invocation& invocation, const rats::Factory& factory, const rats::Plague& plague) {
  const auto& say = invocation.say;
  const Stream& out = invocation.console.out;
  out.line(say("rats.cheeses_eaten", {{"eaten", plague.totals.cheesesEaten}, {"total", factory.cheeses.size()}}),
           Tone::Heading);
  out.line(say("rats.rats_caught", {{"caught", plague.totals.ratsCaught}, {"total", factory.rats.size()}}),
           Tone::Heading);
  for (const report::Ranking& ranking : report::rankings(say, factory, plague)) {
    if (!ranking.rows.empty()) {
      out.line();
      out.line(ranking.title, Tone::Heading);
    }
    for (const auto& row : ranking.rows) {
      out.line(fmt::format("{:>5}  {}", row.count, row.name));
    }
  }
  if (invocation.has("--details") && !plague.events.empty()) {
    out.line();
    out.line(say("rats.events"), Tone::Heading);
    for (const rats::Event& event : plague.events) {
      out.line(fmt::format("{:>5}  {}", event.tick, report::describe(say, factory, event)));
    }
  }
}

Attempt<rats::Options> readOptions(const Invocation& invocation) {
  const auto reach = invocation.choice("--reach", {"cell", "adjacent"});
  const auto startCell = invocation.choice("--start-cell", {"counts", "ignored"});
  if (!reach || !startCell) {
    return std::unexpected(reach ? startCell.error() : reach.error());
  }
  return rats::Options{.reach = *reach == 0 ? rats::Reach::Cell : rats::Reach::Adjacent,
                       .startCell = *startCell == 0 ? rats::StartCell::Counts : rats::StartCell::Ignored};
}

Attempt<> run(const Invocation& invocation) {
  return readOptions(invocation).and_then([&](rats::Options options) {
    return readFile(invocation, formats::Content::Documents, rats::FactoryReader()).transform([&](rats::Factory read) {
      const auto factory = std::make_shared<const rats::Factory>(std::move(read));
      const rats::Plague plague = rats::simulate(factory, options);
      for (const Message& note : report::notes(*factory, plague)) {
        invocation.note(note);
      }
      if (invocation.json()) {
        invocation.console.out.write(report::toJson(invocation.say, *factory, plague, invocation.has("--details")));
      } else {
        printReport(invocation, *factory, plague);
      }
    });
  });
}

}  // namespace

Command ratsRun() {
  return {.exercise = "rats",
          .verb = "run",
          .helpKey = "help.rats_run",
          .example = "fabrica.json --details",
          .takesFile = true,
          .options = {{"--reach", "cell|adjacent", "help.reach"},
                      {"--start-cell", "counts|ignored", "help.start_cell"},
                      {"--details", "", "help.details"}},
          .run = run};
}

}  // namespace tapet::cli
