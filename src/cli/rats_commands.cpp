// rats run and rats pipeline: the plague worked out here, or by MongoDB.
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "base/password.hpp"
#include "cli/command.hpp"
#include "cli/data_options.hpp"
#include "cli/input_file.hpp"
#include "mongo/in_server.hpp"
#include "mongo/pipeline.hpp"
#include "mongo/stream.hpp"
#include "rats/factory_reader.hpp"
#include "rats/simulation.hpp"
#include "report/json_report.hpp"
#include "report/rats_report.hpp"

namespace tapet::cli {
namespace {

constexpr Option startCellOption{"--start-cell", "counts|ignored", "help.start_cell"};
constexpr Option databaseOption{"--db", "NAME", "help.database"};
constexpr Option collectionOption{"--collection", "NAME", "help.collection"};
constexpr Option inServerOption{"--in-server", "", "help.in_server"};

Attempt<rats::Options> readOptions(const Invocation& invocation) {
  const auto reach = readReach(invocation);
  const auto startCell = invocation.choice(startCellOption.name, {"counts", "ignored"});
  if (!reach || !startCell) {
    return std::unexpected(reach ? startCell.error() : reach.error());
  }
  return rats::Options{.reach = *reach,
                       .startCell = *startCell == 0 ? rats::StartCell::Counts : rats::StartCell::Ignored};
}

mongo::Location readLocation(const Invocation& invocation) {
  return {.address = invocation.file,
          .database = invocation.text(databaseOption.name),
          .collection = invocation.text(collectionOption.name).value_or(std::string(mongo::usualCollection))};
}

void printTotals(const Invocation& invocation, const rats::Answer& answer) {
  const auto& say = invocation.say;
  const Stream& out = invocation.console.out;
  out.line(say("rats.cheeses_eaten", {{"eaten", answer.totals.cheesesEaten}, {"total", answer.cheeses}}),
           Tone::Heading);
  out.line(say("rats.rats_caught", {{"caught", answer.totals.ratsCaught}, {"total", answer.rats}}), Tone::Heading);
}

void printDetails(const Invocation& invocation, const rats::Factory& factory, const rats::Plague& plague) {
  const auto& say = invocation.say;
  const Stream& out = invocation.console.out;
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

/// What `ask` gets from the invocation's collection.
template <typename Ask>
auto fromServer(const Invocation& invocation, mongo::Patience patience, Ask ask) {
  return blame({}, mongo::Collection::at(readLocation(invocation), patience)).and_then([&](mongo::Collection found) {
    return blame(found.name(), found.check().and_then([&] { return ask(found); }));
  });
}

Attempt<rats::Factory> readSource(const Invocation& invocation) {
  if (isServerAddress(invocation.file)) {
    return fromServer(invocation, mongo::Patience::Stream, mongo::readFactory);
  }
  for (const Option& option : {databaseOption, collectionOption, inServerOption}) {
    if (invocation.has(option.name)) {
      return blame<rats::Factory>(option.name, failure("usage.server_only"));
    }
  }
  return readFile(invocation, formats::Content::Documents, rats::FactoryReader());
}

Attempt<> runHere(const Invocation& invocation, rats::Options options) {
  return readSource(invocation).transform([&](rats::Factory read) {
    const auto factory = std::make_shared<const rats::Factory>(std::move(read));
    const rats::Plague plague = rats::simulate(factory, options);
    const rats::Answer answer = rats::answerOf(*factory, plague);
    invocation.note(answer.notes);
    if (invocation.json()) {
      invocation.console.out.write(report::toJson(invocation.say, *factory, plague, invocation.has("--details")));
    } else {
      printTotals(invocation, answer);
      printDetails(invocation, *factory, plague);
    }
  });
}

Attempt<> runInServer(const Invocation& invocation, rats::Options options) {
  if (invocation.has("--details")) {
    return blame<void>("--details", failure("usage.totals_only"));
  }
  const auto ask = [&](mongo::Collection& collection) { return mongo::answerInServer(collection, options); };
  return fromServer(invocation, mongo::Patience::Aggregation, ask).transform([&](const rats::Answer& answer) {
    invocation.note(answer.notes);
    if (invocation.json()) {
      invocation.console.out.write(report::toJson(invocation.say, answer));
    } else {
      printTotals(invocation, answer);
    }
  });
}

Attempt<> run(const Invocation& invocation) {
  const bool inServer = invocation.has(inServerOption.name) && isServerAddress(invocation.file);
  return readOptions(invocation).and_then([&](rats::Options options) {
    return inServer ? runInServer(invocation, options) : runHere(invocation, options);
  });
}

void printPipeline(const Invocation& invocation, rats::Options options) {
  const Stream& out = invocation.console.out;
  if (invocation.json()) {
    out.line(mongo::pipelineJson(options));
    return;
  }
  const mongo::Location location = readLocation(invocation);
  out.line(mongo::shellName(location.database.value_or(std::string(mongo::usualDatabase)), location.collection) +
           ".aggregate([");
  int number = 0;
  // No line is empty, since two such lines make some shells give up on a command.
  for (const mongo::Step& step : mongo::pipeline(options)) {
    out.line(fmt::format("  // {}. {}", ++number, invocation.say(step.commentKey)), Tone::Faint);
    for (const std::string_view line : linesOf(step.stages)) {
      out.line(fmt::format("  {}", line));
    }
  }
  out.line(fmt::format("], {})", mongo::aggregateOptions));
}

}  // namespace

Command ratsRun() {
  return {.exercise = "rats",
          .verb = "run",
          .helpKey = "help.rats_run",
          .example = "mongodb://localhost --details",
          .operand = Operand{"help.source", "help.source_is"},
          .options = {reachOption,
                      startCellOption,
                      {"--details", "", "help.details"},
                      databaseOption,
                      collectionOption,
                      inServerOption},
          .run = run};
}

Command ratsPipeline() {
  return {
      .exercise = "rats",
      .verb = "pipeline",
      .helpKey = "help.rats_pipeline",
      .example = "--reach adjacent",
      .options = {reachOption, startCellOption, databaseOption, collectionOption},
      .run = [](const Invocation& invocation) {
        return readOptions(invocation).transform([&](rats::Options options) { printPipeline(invocation, options); });
      }};
}

}  // namespace tapet::cli
