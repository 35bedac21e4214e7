// The options that several of the commands share.
#pragma once

#include "cli/command.hpp"
#include "exercises/arrays/report/data_file.hpp"
#include "formats/numbers/collector.hpp"

namespace tapet::arrays {

inline constexpr cli::Option decimalOption{"--decimal", "comma|point", "help.decimal"};
inline constexpr cli::Option columnOption{"--column", "NAME", "help.column"};
inline constexpr cli::Option formatOption{"--format", "php|json|csv", "help.format"};

/// Reads the invocation's file as a list, and prints the notes on how it was read.
[[nodiscard]] cli::Attempt<formats::NumberList> readNumbers(const cli::Invocation& invocation);

[[nodiscard]] cli::Attempt<ListFormat> readListFormat(const cli::Invocation& invocation);

}  // namespace tapet::arrays
