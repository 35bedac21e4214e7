#include "check/report.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include <fmt/ranges.h>

#include "base/report/csv.hpp"
#include "base/text/text.hpp"

namespace tapet::check {
namespace {

std::vector<std::string> sourceFaults(const Catalogue& say, const Finding& finding) {
  std::vector<std::string> lines;
  if (finding.source && !finding.source->missing.empty()) {
    const auto& missing = finding.source->missing;
    lines.push_back(say("check.missing_functions",
                        {{"count", missing.size()}, {"names", fmt::to_string(fmt::join(missing, ", "))}}));
  }
  for (const Call& call : finding.source ? finding.source->banned : std::vector<Call>()) {
    lines.push_back(say("check.banned_call", {{"name", excerpt(call.name)}, {"line", call.line}}));
  }
  return lines;
}

}  // namespace

std::string_view codeOf(Verdict verdict) {
  constexpr std::array codes{"right", "wrong", "unreadable", "crashed", "timeout"};
  return codes.at(static_cast<std::size_t>(verdict));
}

std::string nameOf(const Catalogue& say, Verdict verdict) {
  constexpr std::array keys{"verdict.right", "verdict.wrong", "verdict.unreadable", "verdict.crashed",
                            "verdict.timeout"};
  return say(keys.at(static_cast<std::size_t>(verdict)));
}

std::string valueText(const Catalogue& say, const std::string& value) {
  return value.empty() ? say("check.nothing") : printable(value);
}

std::string describe(const Catalogue& say, const Difference& difference) {
  return say(difference.position ? "check.differs_at" : "check.differs",
             {{"position", difference.position.value_or(0)},
              {"found", valueText(say, difference.found)},
              {"expected", valueText(say, difference.expected)}});
}

std::vector<std::string> remarks(const Catalogue& say, const Finding& finding) {
  std::vector<std::string> lines = sourceFaults(say, finding);
  if (finding.remarkWithAnswers) {
    lines.push_back(say(*finding.remarkWithAnswers));
  }
  for (const Message& remark : finding.remarks) {
    lines.push_back(say(remark));
  }
  if (finding.mistakes.empty() && std::ranges::contains(finding.parts, Verdict::Wrong, &Part::verdict)) {
    lines.push_back(say("check.unknown_mistake"));
  }
  if (!finding.unexposed.empty()) {
    const auto titles = finding.unexposed | std::views::transform([&](const Mistake& mistake) {
                          return say("check.quoted", {{"text", say(mistake.titleKey)}});
                        });
    lines.push_back(say("check.unexposed",
                        {{"count", finding.unexposed.size()}, {"names", fmt::to_string(fmt::join(titles, ", "))}}));
  }
  return lines;
}

std::string mistakesHeading(const Catalogue& say, const Finding& finding) {
  return say("check.mistakes", {{"count", finding.mistakes.size()}});
}

std::string gist(const Catalogue& say, const Finding& finding) {
  if (!finding.mistakes.empty()) {
    return say(finding.mistakes.front().titleKey);
  }
  for (const Part& part : finding.parts) {
    if (part.difference) {
      return say(part.title) + ". " + describe(say, *part.difference);
    }
  }
  if (const auto faults = sourceFaults(say, finding); !faults.empty()) {
    return faults.front();
  }
  const bool silent = finding.verdict == Verdict::Right || finding.remarks.empty();
  return silent ? "" : say(finding.remarkWithAnswers.value_or(finding.remarks.front()));
}

std::string tally(const Catalogue& say, std::span<const Marked> marks) {
  const auto right = std::ranges::count(marks, Verdict::Right, [](const Marked& mark) { return mark.finding.verdict; });
  return say("check.tally", {{"right", right}, {"all", marks.size()}});
}

std::string toCsv(const Catalogue& say, std::span<const Marked> marks, std::span<const Part> parts, char separator) {
  std::vector<std::string> header{"path", "verdict", "mistake"};
  header.append_range(parts | std::views::transform([](const Part& part) { return std::string(part.name); }));
  header.emplace_back("remark");
  std::string csv = csvRow(header, separator);
  for (const auto& [name, finding] : marks) {
    std::vector<std::string> row{textCell(name), std::string(codeOf(finding.verdict)),
                                 std::string(finding.mistakes.empty() ? "" : finding.mistakes.front().name)};
    for (std::size_t i = 0; i < parts.size(); ++i) {
      row.emplace_back(i < finding.parts.size() ? codeOf(finding.parts[i].verdict) : "");
    }
    row.push_back(textCell(gist(say, finding)));
    csv += csvRow(row, separator);
  }
  return csv;
}

}  // namespace tapet::check
