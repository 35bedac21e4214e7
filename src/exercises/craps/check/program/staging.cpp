#include "exercises/craps/check/program/staging.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "base/numbers/whole_numbers.hpp"
#include "base/text/text.hpp"
#include "check/output.hpp"
#include "exercises/craps/check/printed_lines.hpp"

namespace tapet::craps {
namespace {

using check::Mistake;

/// One of the ways to roll `sum`.
Roll rollOf(int sum, std::size_t way) {
  const int lowest = std::max(1, sum - sides);
  const int ways = std::min(sides, sum - 1) - lowest + 1;
  const int first = lowest + static_cast<int>(way % static_cast<std::size_t>(ways));
  return {first, sum - first};
}

bool asksFor(const check::Step& step, std::initializer_list<std::string_view> sources) {
  return std::ranges::find_first_of(step.sources, sources) != step.sources.end();
}

/// How many rolls a round would have if these sums also ended its series.
std::size_t lengthEndingAt(const Round& round, std::initializer_list<int> sums) {
  for (std::size_t n = 0; n < round.series.rolls(); ++n) {
    if (std::ranges::contains(sums, round.series.roll(n).sum())) {
      return n + 2;
    }
  }
  return round.rolls();
}

}  // namespace

std::vector<int> Staging::stage(std::span<const int> faces) const {
  return std::ranges::to<std::vector>(
      faces | std::views::transform([this](int face) { return dieFor.at(static_cast<std::size_t>(face - 1)); }));
}

check::HarnessRequest Staging::request(std::span<const int> faces) const {
  check::HarnessRequest request{.typed = typed, .dice = stage(faces)};
  // A program may look for its pictures before it shows them.
  for (const std::string_view name : {"1", "2", "3", "4", "5", "6", "sep"}) {
    request.data.push_back({fmt::format("{}.png", name), "picture"});
  }
  return request;
}

std::array<Round, 2> roundsFor(int point, std::span<const int> between) {
  Round round{.firstRoll = rollOf(point, 0), .point = point};
  for (const int sum : between) {
    const Roll roll = rollOf(sum, round.series.rolls() + static_cast<std::size_t>(point));
    round.series.dice.insert(round.series.dice.end(), {roll.first, roll.second});
  }
  const auto endedBy = [&](Roll last, Reason reason) {
    Round ended = round;
    ended.series.dice.insert(ended.series.dice.end(), {last.first, last.second});
    ended.reason = reason;
    return ended;
  };
  // The point comes again with other dice.
  return {endedBy(rollOf(point, 1), Reason::Point),
          endedBy(rollOf(sevenOut, static_cast<std::size_t>(point)), Reason::SevenOut)};
}

std::vector<int> idleSums(int point, std::size_t count) {
  std::vector<int> sums;
  for (int step = point; sums.size() < count; step += 4) {
    if (const int sum = 2 + step % 11; sum != point && sum != sevenOut) {
      sums.push_back(sum);
    }
  }
  return sums;
}

std::vector<int> diceOf(const Round& round) {
  std::vector<int> dice{round.firstRoll.first, round.firstRoll.second};
  dice.append_range(round.series.dice);
  return dice;
}

std::string rollsText(std::span<const int> dice) {
  constexpr std::size_t shown = 30;
  std::string text;
  for (std::size_t i = 0; i < dice.size(); ++i) {
    if (i < shown || i + 2 >= dice.size()) {
      text += fmt::format("{}{}", i % 2 == 0 ? ' ' : '+', dice[i]);
    } else if (i == shown) {
      text += fmt::format(" … ({}) …", dice.size() / 2);
    }
  }
  return std::string(trim(text));
}

bool sameRolls(std::span<const int> some, std::span<const int> others) {
  bool same = some.size() == others.size() && some.size() % 2 == 0;
  for (std::size_t i = 0; same && i < some.size(); i += 2) {
    same = std::minmax(some[i], some[i + 1]) == std::minmax(others[i], others[i + 1]);
  }
  return same;
}

std::vector<int> dicePut(const check::Step& step) {
  std::vector<int> dice;
  for (const check::Step::Entry& entry : step.entered) {
    for (std::size_t i = 0; i < 2 && entry.function == "putdices"; ++i) {
      const std::string_view text = i < entry.arguments.size() ? std::string_view(entry.arguments[i].text) : "";
      dice.push_back(static_cast<int>(parseWhole(text, 0, 99).value_or(0)));
    }
  }
  return dice;
}

std::vector<int> dicePictured(const check::Step& step) {
  std::vector<int> dice;
  const std::string text = check::readOutput(step.output).text;
  for (const std::string_view line : linesOf(text)) {
    for (const check::Word& word : check::wordsOf(line)) {
      if (const auto face = faceOf(word)) {
        dice.push_back(*face);
      }
    }
  }
  return dice;
}

bool drawsPlainly(const check::Step& step) {
  // With both kinds, one of them may be for something else, and take dice that were meant for the round.
  return asksFor(step, {"1..6", "6..1", "0..5"}) != asksFor(step, {"any"});
}

std::optional<Mistake> mistakeInLimits(const check::Step& step) {
  if (asksFor(step, {"2..12", "1..12", "0..12", "0..10"})) {
    return Mistake{"sum_drawn_directly", "mistake.sum_drawn_directly", "hint.sum_drawn_directly"};
  }
  return asksFor(step, {"0..6", "1..7", "1..5"}) ? std::optional(unevenDice) : std::nullopt;
}

std::optional<Mistake> mistakeInLengths(std::span<const Length> lengths) {
  const auto all = [&](const auto& fits) { return std::ranges::all_of(lengths, fits); };
  if (all([](const Length& length) { return length.rolls == length.round->rolls(); })) {
    return std::nullopt;
  }
  if (all([](const Length& length) { return length.rolls == lengthEndingAt(*length.round, {11}); })) {
    return Mistake{"eleven_wins_in_series", "mistake.eleven_wins_in_series", "hint.eleven_wins_in_series"};
  }
  if (all([](const Length& length) { return length.rolls == lengthEndingAt(*length.round, {2, 3, 12}); })) {
    return Mistake{"craps_loses_in_series", "mistake.craps_loses_in_series", "hint.craps_loses_in_series"};
  }
  if (all([](const Length& length) {
        return length.round->firstRoll.sum() == 12 ? length.rolls > 1 : length.rolls == length.round->rolls();
      })) {
    return Mistake{"twelve_not_craps", "mistake.twelve_not_craps", "hint.twelve_not_craps"};
  }
  const std::size_t most = std::ranges::max(lengths, {}, &Length::rolls).rolls;
  if (most > 1 && all([&](const Length& length) { return length.rolls == std::min(most, length.round->rolls()); })) {
    return Mistake{"series_cut_short", "mistake.series_cut_short", "hint.series_cut_short"};
  }
  return std::nullopt;
}

}  // namespace tapet::craps
