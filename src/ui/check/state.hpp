// What the checker holds. It is one thing at a time: the text in its box, typed totals, or files.
// A change to any of them clears the others and the verdict, so a verdict is always about what shows.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "ui/check/submission.hpp"
#include "ui/entry.hpp"

namespace tapet::ui::checker {

/// What is being judged: files, or else typed totals.
struct Submitted {
  std::vector<Submission> files;
  std::vector<std::int64_t> totals;
};

struct State {
  Entry box;
  std::vector<Entry> totals;
  /// Each change makes a new object, so `Marks` can compare pointers. Null if there is nothing to judge.
  std::shared_ptr<const Submitted> submitted;
  /// The row of a class whose finding shows.
  std::optional<std::size_t> chosen;
  /// A file that came alone and looks like data. It is not judged until the user says that it is an output.
  std::optional<Submission> undecided;
};

struct TypeOutput {
  std::string text;
};
struct TypeTotal {
  std::size_t field = 0;
  std::string text;
};
struct CheckTyped {};
struct Submit {
  std::vector<Submission> files;
};
struct CheckUndecided {};
/// The file with this key has become the data, so it is no submission.
struct UsedAsData {
  std::string key;
};
struct ChooseRow {
  std::optional<std::size_t> row;
};
using Intent = std::variant<TypeOutput, TypeTotal, CheckTyped, Submit, CheckUndecided, UsedAsData, ChooseRow>;

[[nodiscard]] State update(State state, const Intent& intent);

}  // namespace tapet::ui::checker
