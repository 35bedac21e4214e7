// The commands that work on a factory: the plague, here or in MongoDB, and where more cats should go.
#include <memory>
#include <utility>

#include <fmt/format.h>

#include "base/text/password.hpp"
#include "cli/command.hpp"
#include "cli/data_options.hpp"
#include "cli/input_file.hpp"
#include "cli/progress_bar.hpp"
#include "cli/sections.hpp"
#include "exercises/rats/mongo/in_server.hpp"
#include "exercises/rats/mongo/pipeline.hpp"
#include "exercises/rats/mongo/stream.hpp"
#include "exercises/rats/report/json.hpp"
#include "exercises/rats/report/plan.hpp"
#include "exercises/rats/report/sentences.hpp"
#include "exercises/rats/rules/reading/factory_reader.hpp"
#include "exercises/rats/rules/simulation.hpp"

namespace tapet::cli {
namespace {

constexpr Operand sourceOperand{"help.source", "help.source_is"};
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
  for (const std::string& line : totalsOf(invocation.say, answer)) {
    invocation.console.out.line(line, Tone::Heading);
  }
}

void printDetails(const Invocation& invocation, const rats::Factory& factory, const rats::Plague& plague) {
  const auto& say = invocation.say;
  const Stream& out = invocation.console.out;
  for (const rats::Ranking& ranking : rankings(say, factory, plague)) {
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
      out.line(fmt::format("{:>5}  {}", event.tick, describe(say, factory, event)));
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
      invocation.console.out.write(toJson(invocation.say, *factory, plague, invocation.has("--details")));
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
      invocation.console.out.write(toJson(invocation.say, answer));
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

Attempt<rats::Request> readRequest(const Invocation& invocation) {
  if (!invocation.has("--cats")) {
    return stop("usage.needs_cats");
  }
  const auto cats = invocation.whole("--cats", 0, rats::Request::mostCats, 0);
  const auto steps = invocation.whole("--steps", 1, 1'000'000'000'000'000, rats::Request::usualSteps);
  if (!cats || !steps) {
    return std::unexpected(cats ? steps.error() : cats.error());
  }
  return invocation.choice("--goal", {"cheese", "rats"}).transform([&](std::size_t goal) {
    return rats::Request{
        .cats = static_cast<std::size_t>(*cats), .goal = static_cast<rats::Goal>(goal), .steps = *steps};
  });
}

rats::Plan workOutPlan(const Invocation& invocation, rats::Planner& planner) {
  constexpr Work slice = 1'000'000;
  ProgressBar bar(invocation.console.err);
  while (true) {
    if (auto plan = planner.advance(slice)) {
      return std::move(*plan);
    }
    bar.show(planner.progress());
  }
}

Attempt<> plan(const Invocation& invocation) {
  const auto options = readOptions(invocation);
  const auto request = readRequest(invocation);
  if (!options || !request) {
    return std::unexpected(options ? request.error() : options.error());
  }
  return readSource(invocation).transform([&](rats::Factory read) {
    const auto factory = std::make_shared<const rats::Factory>(std::move(read));
    invocation.note(factory->notes);
    rats::Planner planner(factory, *options, *request);
    const rats::Plan found = workOutPlan(invocation, planner);
    const Stream& out = invocation.console.out;
    if (invocation.json()) {
      out.write(toJson(invocation.say, *factory, found));
      return;
    }
    Section section = summary(invocation.say, found);
    out.line(std::exchange(section.title, {}), Tone::Heading);
    for (const rats::Cell cell : found.placed) {
      out.line("  " + nameOf(cell));
    }
    printSections(out, std::array{section});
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
          .operand = sourceOperand,
          .options = {reachOption,
                      startCellOption,
                      {"--details", "", "help.details"},
                      databaseOption,
                      collectionOption,
                      inServerOption},
          .run = run};
}

Command ratsPlan() {
  return {.exercise = "rats",
          .verb = "plan",
          .helpKey = "help.rats_plan",
          .example = "rates.json --cats 3",
          .operand = sourceOperand,
          .options = {{"--cats", "K", "help.cats_to_add"},
                      {"--goal", "cheese|rats", "help.goal"},
                      {"--steps", "N", "help.steps"},
                      reachOption,
                      startCellOption,
                      databaseOption,
                      collectionOption},
          .run = plan};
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
