// What a check says about a student's program, in the same terms for every exercise.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace tapet::check {

/// Output that cannot be understood is `Unreadable`: never wrong, and never right.
enum class Verdict : std::uint8_t { Right, Wrong, Unreadable, Crashed, Timeout };

struct Mistake {
  /// As JSON and CSV give it, so it must not change.
  std::string_view name;
  std::string_view titleKey;
  std::string_view hintKey;

  bool operator==(const Mistake& other) const { return name == other.name; }
};

/// The first wrong value beside the right one. An empty text means that the value is missing.
struct Difference {
  std::string found;
  std::string expected;
  /// In a list, where it is and the few values before it.
  std::optional<std::size_t> position;
  std::vector<std::string> before;
};

/// One of the program's results, which has a verdict of its own.
struct Part {
  /// Its key in JSON and its column in CSV.
  std::string_view name;
  Message title;
  Verdict verdict = Verdict::Unreadable;
  std::optional<Difference> difference;
};

struct Call {
  std::string name;
  std::int64_t line = 0;
};

struct SourceFaults {
  std::vector<std::string_view> missing;
  std::vector<Call> banned;
};

struct Finding {
  Verdict verdict = Verdict::Unreadable;
  std::vector<Part> parts;
  std::vector<Message> remarks;
  /// A remark that shows right values, kept apart so that it can be hidden. It comes before the others.
  std::optional<Message> remarkWithAnswers;
  /// The known mistakes that would give this output, the likeliest first.
  std::vector<Mistake> mistakes;
  /// For a right output: the known mistakes that this data could not have shown.
  std::vector<Mistake> unexposed;
  /// The list that the program printed as its input, when that is not the data.
  std::vector<Decimal> printedInput;
  std::optional<SourceFaults> source;
};

/// How well one way of making a mistake explains an output.
struct Candidate {
  Mistake mistake;
  /// The wrong parts that it gives exactly, and the right ones that it would have made wrong.
  std::size_t explains = 0;
  std::size_t contradicts = 0;
};

/// The mistakes to name, the likeliest first: those that explain all the `wrong` parts or, if none does,
/// those that explain any. Equal ones keep the order of `candidates`.
[[nodiscard]] std::vector<Mistake> likeliest(std::vector<Candidate> candidates, std::size_t wrong);

/// Removes every right value, and keeps the verdicts and the hints.
void withholdAnswers(Finding& finding);

void addOnce(std::vector<Mistake>& mistakes, const Mistake& mistake);

/// Wrong if any part is; otherwise unreadable if any part is.
[[nodiscard]] Verdict verdictOf(std::span<const Part> parts);

}  // namespace tapet::check
