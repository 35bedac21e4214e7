// A finding in words, and a class's findings as CSV.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/report/catalogue.hpp"
#include "check/finding.hpp"

namespace tapet::check {

/// One submission of a class.
struct Marked {
  std::string name;
  Finding finding;
};

/// As JSON and CSV give it: `right`, `wrong` and so on.
[[nodiscard]] std::string_view codeOf(Verdict verdict);
[[nodiscard]] std::string nameOf(const Catalogue& say, Verdict verdict);

/// A value of a difference, or the word for a missing one.
[[nodiscard]] std::string valueText(const Catalogue& say, const std::string& value);
/// "Position 4 is 45, and should be 5."
[[nodiscard]] std::string describe(const Catalogue& say, const Difference& difference);

/// The sentences after the parts and the mistakes: faults in the source, remarks, and unexposed mistakes.
[[nodiscard]] std::vector<std::string> remarks(const Catalogue& say, const Finding& finding);
[[nodiscard]] std::string mistakesHeading(const Catalogue& say, const Finding& finding);
/// The likeliest mistake, or else the first fault, for one row of a table.
[[nodiscard]] std::string gist(const Catalogue& say, const Finding& finding);
/// "12 of 30 right".
[[nodiscard]] std::string tally(const Catalogue& say, std::span<const Marked> marks);

/// One row for each submission, and a column for each of `parts`.
[[nodiscard]] std::string toCsv(const Catalogue& say, std::span<const Marked> marks, std::span<const Part> parts,
                                char separator = ',');

}  // namespace tapet::check
