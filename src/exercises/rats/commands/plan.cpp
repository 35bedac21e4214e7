#include "exercises/rats/report/plan.hpp"

#include <array>
#include <memory>
#include <utility>

#include "cli/terminal/progress_bar.hpp"
#include "cli/terminal/sections.hpp"
#include "exercises/rats/commands/commands.hpp"
#include "exercises/rats/commands/options.hpp"
#include "exercises/rats/report/json.hpp"
#include "exercises/rats/report/sentences.hpp"

namespace tapet::rats {

using namespace cli;

namespace {

Attempt<Request> readRequest(const Invocation& invocation) {
  if (!invocation.has("--cats")) {
    return stop("usage.needs_cats");
  }
  const auto cats = invocation.whole("--cats", 0, Request::mostCats, 0);
  const auto steps = invocation.whole("--steps", 1, 1'000'000'000'000'000, Request::usualSteps);
  if (!cats || !steps) {
    return std::unexpected(cats ? steps.error() : cats.error());
  }
  return invocation.choice("--goal", {"cheese", "rats"}).transform([&](std::size_t goal) {
    return Request{.cats = static_cast<std::size_t>(*cats), .goal = static_cast<Goal>(goal), .steps = *steps};
  });
}

Plan workOutPlan(const Invocation& invocation, Planner& planner) {
  constexpr Work slice = 1'000'000;
  ProgressBar bar(invocation.console.err);
  while (true) {
    if (auto plan = planner.advance(slice)) {
      return std::move(*plan);
    }
    bar.show(planner.progress());
  }
}

Attempt<> run(const Invocation& invocation) {
  const auto options = readOptions(invocation);
  const auto request = readRequest(invocation);
  if (!options || !request) {
    return std::unexpected(options ? request.error() : options.error());
  }
  return readFactory(invocation).transform([&](Factory read) {
    const auto factory = std::make_shared<const Factory>(std::move(read));
    invocation.note(factory->notes);
    Planner planner(factory, *options, *request);
    const Plan found = workOutPlan(invocation, planner);
    const Stream& out = invocation.console.out;
    if (invocation.json()) {
      out.write(toJson(invocation.say, *factory, found));
      return;
    }
    Section section = summary(invocation.say, found);
    out.line(std::exchange(section.title, {}), Tone::Heading);
    for (const Cell cell : found.placed) {
      out.line("  " + nameOf(cell));
    }
    printSections(out, std::array{section});
  });
}

}  // namespace

Command planCommand() {
  return {.verb = "plan",
          .helpKey = "help.rats_plan",
          .example = "rates.json --cats 3",
          .operand = factoryOperand,
          .options = {{"--cats", "K", "help.cats_to_add"},
                      {"--goal", "cheese|rats", "help.goal"},
                      {"--steps", "N", "help.steps"},
                      reachOption,
                      startCellOption,
                      databaseOption,
                      collectionOption},
          .run = run};
}

}  // namespace tapet::rats
