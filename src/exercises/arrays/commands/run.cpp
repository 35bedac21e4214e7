#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "exercises/arrays/commands/commands.hpp"
#include "exercises/arrays/commands/options.hpp"
#include "exercises/arrays/report/json.hpp"
#include "formats/numbers/style.hpp"

namespace tapet::arrays {

using namespace cli;

namespace {

constexpr std::array<std::string_view, 3> thresholdOptions{"--at", "--low", "--high"};

/// The listings to print, and their keys under `--json`.
struct Selection {
  std::vector<Operation> operations;
  std::vector<std::string_view> keys;
};

Attempt<Operation> readThreshold(const Invocation& invocation) {
  std::vector<Decimal> numbers;
  for (const std::string_view option : thresholdOptions) {
    if (!invocation.has(option)) {
      return blame<Operation>(option, failure("usage.threshold_needs"));
    }
    const auto number = invocation.read<Decimal>(option, formats::parseNumber);
    if (!number) {
      return std::unexpected(number.error());
    }
    std::string written = invocation.options.find(option)->second;
    std::ranges::replace(written, ',', '.');
    if (formats::hasThousandsPoints(written)) {
      invocation.note({"numbers.note_option", {{"option", option}, {"value", *number}}});
    }
    numbers.push_back(*number);
  }
  return Threshold{.at = numbers[0], .low = numbers[1], .high = numbers[2]};
}

Attempt<Selection> readSelection(const Invocation& invocation) {
  const auto chosen = invocation.choice("--op", {"threshold", "mean-threshold", "reverse", "even-odd"});
  if (!chosen) {
    return std::unexpected(chosen.error());
  }
  const auto only = [](const Operation& operation) {
    return Selection{.operations = {Input{}, operation}, .keys = {"input", "result"}};
  };
  if (invocation.has("--op") && *chosen == 0) {
    return readThreshold(invocation).transform(only);
  }
  for (const std::string_view option : thresholdOptions) {
    if (invocation.has(option)) {
      return blame<Selection>(option, failure("usage.threshold_only"));
    }
  }
  if (invocation.has("--op")) {
    constexpr std::array<Operation, 3> others{MeanThreshold{}, Reverse{}, EvenOdd{}};
    return only(others.at(*chosen - 1));
  }
  return Selection{.operations = {sixListings.begin(), sixListings.end()}, .keys = {sixNames.begin(), sixNames.end()}};
}

void printListings(const Invocation& invocation, const Selection& selection, formats::NumberList numbers) {
  const Listings listings(std::move(numbers.values));
  invocation.note(notes(listings, selection.operations));
  const Writer write = [&](std::string_view text) { invocation.console.out.write(text); };
  if (invocation.json()) {
    writeJson(listings, selection.operations, selection.keys, write);
    return;
  }
  for (const Operation& operation : selection.operations) {
    printArray(invocation.say, listings, operation, write);
  }
}

Attempt<> run(const Invocation& invocation) {
  return readSelection(invocation).and_then([&](const Selection& selection) {
    return readNumbers(invocation).transform([&](formats::NumberList numbers) {
      printListings(invocation, selection, std::move(numbers));
    });
  });
}

}  // namespace

Command runCommand() {
  return {.verb = "run",
          .helpKey = "help.arrays_run",
          .example = "data15 --op threshold --at 3.5 --low 0 --high 11",
          .operand = fileOperand,
          .options = {{"--op", "threshold|mean-threshold|reverse|even-odd", "help.op"},
                      {"--at", "N", "help.at"},
                      {"--low", "N", "help.low"},
                      {"--high", "N", "help.high"},
                      decimalOption,
                      columnOption},
          .run = run};
}

}  // namespace tapet::arrays
