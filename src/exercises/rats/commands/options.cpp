#include "exercises/rats/commands/options.hpp"

#include "base/text/password.hpp"
#include "cli/input_file.hpp"
#include "exercises/rats/mongo/stream.hpp"
#include "exercises/rats/rules/reading/factory_reader.hpp"

namespace tapet::rats {

using namespace cli;

Attempt<Options> readOptions(const Invocation& invocation) {
  const auto reach = invocation.choice(reachOption.name, {"cell", "adjacent"});
  const auto startCell = invocation.choice(startCellOption.name, {"counts", "ignored"});
  if (!reach || !startCell) {
    return std::unexpected(reach ? startCell.error() : reach.error());
  }
  return Options{.reach = *reach == 0 ? Reach::Cell : Reach::Adjacent,
                 .startCell = *startCell == 0 ? StartCell::Counts : StartCell::Ignored};
}

mongo::Location readLocation(const Invocation& invocation) {
  return {.address = invocation.file,
          .database = invocation.text(databaseOption.name),
          .collection = invocation.text(collectionOption.name).value_or(std::string(mongo::usualCollection))};
}

Attempt<Factory> readFactoryFile(const Invocation& invocation) {
  return readFile(invocation, formats::Content::Documents, FactoryReader());
}

Attempt<Factory> readFactory(const Invocation& invocation) {
  if (isServerAddress(invocation.file)) {
    return fromServer(invocation, mongo::QueryKind::Stream, mongo::readFactory);
  }
  for (const Option& option : {databaseOption, collectionOption, inServerOption}) {
    if (invocation.has(option.name)) {
      return blame<Factory>(option.name, failure("usage.server_only"));
    }
  }
  return readFactoryFile(invocation);
}

}  // namespace tapet::rats
