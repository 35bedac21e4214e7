#include "exercises/rats/mongo/pipeline.hpp"

#include <fmt/format.h>

#include "exercises/rats/commands/commands.hpp"
#include "exercises/rats/commands/options.hpp"

namespace tapet::rats {

using namespace cli;

namespace {

void printPipeline(const Invocation& invocation, Options options) {
  const Stream& out = invocation.console.out;
  if (invocation.json()) {
    out.line(mongo::pipelineJson(options));
    return;
  }
  const mongo::Location location = readLocation(invocation);
  out.line(mongo::shellName(location.database.value_or(std::string(mongo::usualDatabase)), location.collection) +
           ".aggregate([");
  int number = 0;
  // No line is empty, since some shells cancel a command after two empty lines.
  for (const mongo::Step& step : mongo::pipeline(options)) {
    out.line(fmt::format("  // {}. {}", ++number, invocation.say(step.commentKey)), Tone::Faint);
    for (const std::string_view line : linesOf(step.stages)) {
      out.line(fmt::format("  {}", line));
    }
  }
  out.line(fmt::format("], {})", mongo::aggregateOptions));
}

}  // namespace

Command pipelineCommand() {
  return {.verb = "pipeline",
          .helpKey = "help.rats_pipeline",
          .example = "--reach adjacent",
          .options = {reachOption, startCellOption, databaseOption, collectionOption},
          .run = [](const Invocation& invocation) {
            return readOptions(invocation).transform([&](Options options) { printPipeline(invocation, options); });
          }};
}

}  // namespace tapet::rats
