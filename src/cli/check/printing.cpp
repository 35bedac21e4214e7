#include "cli/check/printing.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "base/text/text.hpp"
#include "check/json.hpp"
#include "cli/terminal/sections.hpp"

namespace tapet::cli {
namespace {

using check::Verdict;

Tone toneOf(Verdict verdict) {
  return verdict == Verdict::Right ? Tone::Good : Tone::Bad;
}

void printSeed(const Invocation& invocation, const Stream& stream, std::optional<Seed> seed) {
  if (seed) {
    printSeed(invocation.say, stream, *seed);
  }
}

void printDifference(const Invocation& invocation, const check::Difference& difference) {
  const auto& say = invocation.say;
  const Stream& out = invocation.console.out;
  out.line("    " + describe(say, difference));
  if (!difference.position) {
    return;
  }
  std::string before = *difference.position > difference.before.size() ? "… # " : "";
  for (const std::string& value : difference.before) {
    before += value + " # ";
  }
  for (const auto& [key, value] :
       {std::pair("check.yours", difference.found), std::pair("check.right_one", difference.expected)}) {
    out.line(fmt::format("    {}{}{}", padded(say(key), 10), before, check::valueText(say, value)));
  }
}

}  // namespace

void printFinding(const Invocation& invocation, const check::Finding& finding, std::optional<Seed> seed,
                  std::string_view saved) {
  const auto& say = invocation.say;
  const Stream& out = invocation.console.out;
  if (invocation.json()) {
    out.write(toJson(say, finding, seed, saved));
    return;
  }
  out.line(nameOf(say, finding.verdict), toneOf(finding.verdict));
  for (const check::Part& part : finding.parts) {
    out.line(fmt::format("  {}{}", padded(say(part.title), 20), nameOf(say, part.verdict)));
    if (part.difference) {
      printDifference(invocation, *part.difference);
    }
  }
  if (!finding.mistakes.empty()) {
    out.line();
    out.line(check::mistakesHeading(say, finding), Tone::Heading);
  }
  for (const check::Mistake& mistake : finding.mistakes) {
    out.line(fmt::format("  {} ({})", say(mistake.titleKey), mistake.name));
    out.line("    " + say(mistake.hintKey));
  }
  if (const auto remarks = check::remarks(say, finding); !remarks.empty()) {
    out.line(fmt::format("\n{}", fmt::join(remarks, "\n")));
  }
  printSeed(invocation, out, seed);
}

void printClass(const Invocation& invocation, std::span<const check::Marked> marks, std::span<const check::Part> parts,
                std::optional<Seed> seed) {
  const auto& say = invocation.say;
  const Stream& out = invocation.console.out;
  if (invocation.json()) {
    out.write(toJson(say, marks, seed));
    return;
  }
  if (invocation.has("--csv")) {
    out.write(toCsv(say, marks, parts));
    printSeed(invocation, invocation.console.err, seed);
    return;
  }
  std::size_t width = 0;
  for (const check::Marked& mark : marks) {
    width = std::max(width, countCharacters(printable(mark.name)));
  }
  for (const auto& [name, finding] : marks) {
    const std::string row =
        padded(printable(name), width + 2) + padded(nameOf(say, finding.verdict), 16) + check::gist(say, finding);
    out.line(row.substr(0, row.find_last_not_of(' ') + 1));
  }
  out.line(check::tally(say, marks), Tone::Heading);
  printSeed(invocation, out, seed);
}

}  // namespace tapet::cli
