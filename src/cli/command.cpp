#include "cli/command.hpp"

#include <algorithm>
#include <random>

#include <fmt/ranges.h>

#include "base/numbers/whole_numbers.hpp"
#include "base/text/text.hpp"

namespace tapet::cli {

std::optional<std::string> Invocation::text(std::string_view option) const {
  const auto given = options.find(option);
  return given == options.end() ? std::nullopt : std::optional(given->second);
}

Attempt<std::size_t> Invocation::choice(std::string_view option,
                                        std::initializer_list<std::string_view> choices) const {
  return read<std::size_t>(option, [&](std::string_view text) -> Result<std::size_t> {
    const auto* found = std::ranges::find(choices, text);
    if (found == choices.end()) {
      return failure("usage.bad_choice",
                     {{"text", excerpt(text)}, {"choices", fmt::to_string(fmt::join(std::span(choices), ", "))}});
    }
    return static_cast<std::size_t>(found - choices.begin());
  });
}

Attempt<std::int64_t> Invocation::whole(std::string_view option, std::int64_t least, std::int64_t most,
                                        std::int64_t fallback) const {
  return read(option, [&](std::string_view text) { return parseWhole(text, least, most); }, fallback);
}

Attempt<Seed> Invocation::seed() const {
  return read<Seed>(seedOption.name, parseSeed, std::random_device{}() % freshSeeds);
}

void Invocation::note(const Message& message) const {
  console.err.line(say("cli.note") + ' ' + say(message), Tone::Faint);
}

void Invocation::note(std::span<const Message> messages) const {
  for (const Message& message : messages) {
    note(message);
  }
}

}  // namespace tapet::cli
