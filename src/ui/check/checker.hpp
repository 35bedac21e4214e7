// The sheet that checks a student's output, or a whole class's, against the screen's data.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>

#include "ui/check/marks.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/sheet.hpp"

namespace tapet::ui {

class Checker {
 public:
  [[nodiscard]] bool isOpen() const { return sheet_.isOpen(); }

  /// Opens for `screen`, and forgets what it held for any other.
  void open(Screen& screen);
  void close() { sheet_.close(); }
  /// These take the place of what it held.
  void submit(std::vector<Marks::File> files);
  bool work();

  /// For the top of a screen's panel.
  void drawButton(Ui& ui, Rect rect, Screen& screen);
  void drawSheet(Ui& ui);

 private:
  void drawEntry(Ui& ui, Column& column, const Checking& checking);
  void drawTotals(Ui& ui, Column& column);
  void checkTyped();
  void drawOne(Ui& ui, Column& column, const check::Marked& mark);
  void drawClass(Ui& ui, Column& column, const check::Examiner& examiner);

  Screen* screen_ = nullptr;
  Sheet sheet_;
  Marks marks_;
  /// The row of a class whose finding is shown.
  std::optional<std::size_t> chosen_;
  Entry typed_;
  std::array<Entry, 2> totals_;
  /// Check takes whichever was typed in last: the two totals, or the output.
  bool totalsAreLatest_ = false;
};

}  // namespace tapet::ui
