#include "exercises/arrays/check/examiner.hpp"

#include <algorithm>
#include <array>

#include "exercises/arrays/check/mistakes.hpp"
#include "exercises/arrays/check/printed_listings.hpp"

namespace tapet::arrays {
namespace {

using check::Finding;
using check::Verdict;

/// Empty unless they are all numbers.
std::vector<Decimal> numbersIn(const PrintedListing& listing) {
  std::vector<Decimal> numbers;
  for (const std::string& text : listing.values) {
    const auto number = Decimal::parse(text);
    if (!number) {
      return {};
    }
    numbers.push_back(*number);
  }
  return numbers;
}

/// Whether the printed input is the data, allowing for one value lost at either end.
bool isThisData(std::span<const Decimal> printed, std::span<const Decimal> data) {
  return printed.size() <= data.size() && printed.size() + 1 >= data.size() &&
         (std::ranges::equal(printed, data.first(printed.size())) ||
          std::ranges::equal(printed, data.last(printed.size())));
}

std::vector<check::Mistake> nameMistakes(const Listings& data, const PrintedListings& printed,
                                         std::span<const check::Part> parts) {
  std::vector<check::Candidate> candidates;
  for (const auto& [bug, mistake] : knownBugs()) {
    check::Candidate candidate{mistake};
    for (std::size_t i = 0; i < parts.size(); ++i) {
      if (const auto& listing = printed.at(i); listing && parts[i].verdict != Verdict::Unreadable) {
        const bool fits = !ExpectedListing(data, sixListings.at(i), bug).compare(listing->values);
        candidate.explains += fits && parts[i].verdict == Verdict::Wrong ? 1U : 0U;
        candidate.contradicts += !fits && parts[i].verdict == Verdict::Right ? 1U : 0U;
      }
    }
    candidates.push_back(candidate);
  }
  return likeliest(candidates,
                   static_cast<std::size_t>(std::ranges::count(parts, Verdict::Wrong, &check::Part::verdict)));
}

void judgeListings(const Listings& data, const PrintedListings& printed, Finding& finding) {
  bool otherSeparator = false;
  for (std::size_t i = 0; i < printed.size(); ++i) {
    if (const auto& listing = printed.at(i); listing && !listing->twice) {
      check::Part& part = finding.parts[i];
      part.difference = ExpectedListing(data, sixListings.at(i), Bug::None).compare(listing->values);
      part.verdict = part.difference ? Verdict::Wrong : Verdict::Right;
      otherSeparator = otherSeparator || (!listing->joinedByHashes && listing->values.size() > 1);
    }
  }
  finding.verdict = verdictOf(finding.parts);
  if (finding.verdict == Verdict::Right) {
    finding.unexposed = unexposedBy(data);
  } else {
    finding.mistakes = nameMistakes(data, printed, finding.parts);
  }
  if (otherSeparator) {
    finding.remarks.push_back({"check.no_hashes"});
  }
}

}  // namespace

std::vector<check::Part> Examiner::parts() const {
  std::vector<check::Part> parts;
  parts.reserve(sixListings.size());
  for (std::size_t i = 0; i < sixListings.size(); ++i) {
    parts.push_back({.name = sixNames.at(i), .title = titleOf(sixListings.at(i))});
  }
  return parts;
}

check::SourceRules Examiner::sourceRules() const {
  static constexpr std::array<std::string_view, 5> functions{"printArray", "threshold", "meanThreshold", "reverse",
                                                             "evenOddSeparator"};
  return {.functions = functions, .bansArrayFunctions = true};
}

Finding Examiner::judge(std::string_view text) const {
  const PrintedListings printed = findListings(text);
  Finding finding{.parts = parts()};
  if (std::ranges::any_of(printed, [](const auto& listing) { return listing && listing->twice; })) {
    finding.remarks.push_back({"check.listing_twice"});
  } else if (!std::ranges::all_of(printed, [](const auto& listing) { return listing.has_value(); })) {
    finding.remarks.push_back({"check.expected_listings"});
  }

  // Without the printed input, a listing that differs may be right for other data.
  const auto& first = printed.front();
  std::vector<Decimal> input = first && !first->twice ? numbersIn(*first) : std::vector<Decimal>();
  if (input.empty()) {
    finding.remarks.push_back({"check.no_input"});
  } else if (!data_) {
    judgeListings(Listings(input), printed, finding);
  } else if (isThisData(input, data_->input())) {
    judgeListings(*data_, printed, finding);
  } else {
    finding.remarks.push_back(
        {"check.other_input", {{"position", std::ranges::mismatch(input, data_->input()).in1 - input.begin()}}});
    finding.printedInput = std::move(input);
  }
  return finding;
}

}  // namespace tapet::arrays
