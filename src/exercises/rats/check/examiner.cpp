#include "exercises/rats/check/examiner.hpp"

#include <algorithm>
#include <ranges>
#include <string>
#include <utility>

#include "exercises/rats/check/printed_totals.hpp"

namespace tapet::rats {

using check::Finding;
using check::Verdict;

Examiner::Examiner(std::shared_ptr<const Factory> factory, Reach reach)
    : factory_(std::move(factory)), reach_(reach), cases_{{.start = StartCell::Counts}, {.start = StartCell::Ignored}} {
  for (const auto& [bug, mistake] : knownBugs()) {
    // Where cats do reach their neighbours, that is no mistake.
    if (reach == Reach::Cell || bug != Bug::FourNeighbours) {
      cases_.push_back({bug, StartCell::Counts, mistake});
      cases_.push_back({bug, StartCell::Ignored, mistake});
    }
  }
}

bool Examiner::prepare(Work budget) {
  while (prepared_ < cases_.size() && budget > 0) {
    Case& next = cases_[prepared_];
    BuggySimulation& plague = playing_ ? *playing_ : playing_.emplace(*factory_, Options{reach_, next.start}, next.bug);
    const std::size_t work = plague.advance();
    budget -= static_cast<Work>(2 * work);
    if (work == 0) {
      next.totals = plague.totals();
      playing_.reset();
      ++prepared_;
    }
  }
  return prepared_ == cases_.size();
}

std::vector<check::Part> Examiner::parts() const {
  return {{.name = "cheeses_eaten", .title = {"check.cheeses_eaten"}},
          {.name = "rats_caught", .title = {"check.rats_caught"}}};
}

Finding Examiner::judge(std::string_view text) const {
  Finding finding{.parts = parts()};
  // A factory with more rats than this was generated, so its rats have numbers and not names.
  constexpr std::size_t mostNames = 2000;
  RatNames names;
  for (const Rat& rat : factory_->rats | std::views::take(mostNames)) {
    addName(rat.label.name, names);
  }
  const std::size_t allCheeses = factory_->cheeses.size();
  const std::size_t allRats = factory_->rats.size();
  const auto [cheeses, rats] = findTotals(text, names, Census{allCheeses, allRats});
  // With no word for eaten or caught, a number may be how many are left. If all were, their total looks like the
  // census.
  const auto isDoubtful = [](const PrintedTotal& total, std::size_t expected, std::size_t all) {
    return total.bare && total.count != expected && (total.count + expected == all || expected == all);
  };
  const Totals right = cases_[0].totals;
  if (!cheeses || !rats || isDoubtful(*cheeses, right.cheesesEaten, allCheeses) ||
      isDoubtful(*rats, right.ratsCaught, allRats)) {
    finding.remarks.push_back({"check.expected_totals"});
  } else if (cheeses->outOf.value_or(allCheeses) != allCheeses && rats->outOf.value_or(allRats) != allRats) {
    finding.remarks.push_back({"check.other_factory", {{"cheeses", allCheeses}, {"rats", allRats}}});
  } else {
    return judgeTotals({.ratsCaught = rats->count, .cheesesEaten = cheeses->count});
  }
  return finding;
}

Finding Examiner::examineTotals(std::span<const std::int64_t> totals) const {
  if (totals.size() != 2 || std::ranges::min(totals) < 0) {
    return {.parts = parts()};
  }
  return judgeTotals(
      {.ratsCaught = static_cast<std::size_t>(totals[1]), .cheesesEaten = static_cast<std::size_t>(totals[0])});
}

Finding Examiner::judgeTotals(Totals printed) const {
  Finding finding{.parts = parts()};
  const bool startIgnored = printed != cases_[0].totals && printed == cases_[1].totals;
  const Case& right = cases_[startIgnored ? 1 : 0];
  const auto compare = [](check::Part& part, std::size_t found, std::size_t expected) {
    part.verdict = found == expected ? Verdict::Right : Verdict::Wrong;
    if (found != expected) {
      part.difference = {.found = std::to_string(found), .expected = std::to_string(expected)};
    }
  };
  compare(finding.parts[0], printed.cheesesEaten, right.totals.cheesesEaten);
  compare(finding.parts[1], printed.ratsCaught, right.totals.ratsCaught);
  finding.verdict = verdictOf(finding.parts);
  if (startIgnored) {
    finding.remarkWithAnswers = {"check.start_ignored",
                                 {{"cheeses", cases_[0].totals.cheesesEaten}, {"rats", cases_[0].totals.ratsCaught}}};
  }

  std::vector<check::Mistake> tried;
  for (const Case& buggy : cases_) {
    if (!buggy.mistake) {
      continue;
    }
    if (finding.verdict == Verdict::Wrong && buggy.totals == printed) {
      addOnce(finding.mistakes, *buggy.mistake);
    }
    // Only the first and most usual bug of each mistake counts here.
    if (finding.verdict == Verdict::Right && !std::ranges::contains(tried, *buggy.mistake)) {
      tried.push_back(*buggy.mistake);
      if (buggy.totals == cases_[0].totals || buggy.totals == cases_[1].totals) {
        finding.unexposed.push_back(*buggy.mistake);
      }
    }
  }
  return finding;
}

}  // namespace tapet::rats
