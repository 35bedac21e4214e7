// The sheet that checks a student's output, or a whole class's, against the screen's data.
#pragma once

#include <vector>

#include "ui/check/marks.hpp"
#include "ui/widgets/sheet.hpp"
#include "ui/workspace/data_menu.hpp"

namespace tapet::ui::checker {

class Checker {
 public:
  [[nodiscard]] bool isOpen() const { return sheet_.isOpen(); }
  /// Opens for an exercise, and forgets what it held for any other.
  void open(const OpenExercise& exercise);
  void close() { sheet_.close(); }
  [[nodiscard]] bool isFor(const OpenExercise& exercise) const { return exercise_ == &exercise; }

  void apply(const Intent& intent) { state_ = update(std::move(state_), intent); }
  /// Applies the intents that drawing has collected. False if there were none.
  bool applyIntents();
  bool work() { return isOpen() && marks_.work(state_.submitted, *exercise_); }

  void drawButton(Ui& ui, Rect rect);
  void drawSheet(Ui& ui);

 private:
  void ask(Intent intent) { intents_.push_back(std::move(intent)); }
  void drawQuestion(Ui& ui, Column& column, const Submission& file);
  void drawEntry(Ui& ui, Column& column, const Checking& checking);
  void drawOne(Ui& ui, Column& column, std::size_t row);
  void drawClass(Ui& ui, Column& column, const check::Examiner& examiner);

  const OpenExercise* exercise_ = nullptr;
  State state_;
  std::vector<Intent> intents_;
  Marks marks_;
  Sheet sheet_;
  LoadingBar loadingBar_;
};

}  // namespace tapet::ui::checker
