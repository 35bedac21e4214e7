// The options that say how to take an exercise's data, for every command that takes it.
#pragma once

#include "cli/command.hpp"
#include "exercises/arrays/report/data_file.hpp"
#include "exercises/rats/report/data_file.hpp"
#include "exercises/rats/rules/plague.hpp"
#include "formats/numbers/collector.hpp"

namespace tapet::cli {

inline constexpr Option decimalOption{"--decimal", "comma|point", "help.decimal"};
inline constexpr Option columnOption{"--column", "NAME", "help.column"};
inline constexpr Option reachOption{"--reach", "cell|adjacent", "help.reach"};

/// The invocation's file as a list. The notes on how it was read have been given.
[[nodiscard]] Attempt<formats::NumberList> readNumbers(const Invocation& invocation);

[[nodiscard]] Attempt<rats::Reach> readReach(const Invocation& invocation);
[[nodiscard]] Attempt<arrays::ListFormat> readListFormat(const Invocation& invocation);

}  // namespace tapet::cli
