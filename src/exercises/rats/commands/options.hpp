// The options that several of the commands share, and reading the factory that they name.
#pragma once

#include "cli/command.hpp"
#include "exercises/rats/mongo/collection.hpp"
#include "exercises/rats/rules/plague.hpp"

namespace tapet::rats {

inline constexpr cli::Operand factoryOperand{"help.source", "help.source_is"};
inline constexpr cli::Option startCellOption{"--start-cell", "counts|ignored", "help.start_cell"};
inline constexpr cli::Option databaseOption{"--db", "NAME", "help.database"};
inline constexpr cli::Option collectionOption{"--collection", "NAME", "help.collection"};
inline constexpr cli::Option inServerOption{"--in-server", "", "help.in_server"};
inline constexpr cli::Option reachOption{"--reach", "cell|adjacent", "help.reach"};

[[nodiscard]] cli::Attempt<Options> readOptions(const cli::Invocation& invocation);
[[nodiscard]] mongo::Location readLocation(const cli::Invocation& invocation);

[[nodiscard]] cli::Attempt<Factory> readFactoryFile(const cli::Invocation& invocation);
/// From a file or from a server.
[[nodiscard]] cli::Attempt<Factory> readFactory(const cli::Invocation& invocation);

/// Connects to the invocation's collection, and returns what `ask` gets from it.
template <typename Ask>
auto fromServer(const cli::Invocation& invocation, mongo::QueryKind kind, Ask ask) {
  return cli::blame({}, mongo::Collection::at(readLocation(invocation), kind)).and_then([&](mongo::Collection found) {
    return cli::blame(found.name(), found.check().and_then([&] { return ask(found); }));
  });
}

}  // namespace tapet::rats
