#include "ui/check/checker.hpp"

#include <utility>

#include "base/numbers/whole_numbers.hpp"
#include "base/text/text.hpp"
#include "ui/check/finding_view.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/spreadsheet.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {
namespace {

/// One submission of a class. True if it was pressed.
bool drawRow(Ui& ui, Column& column, const check::Marked& mark, std::size_t number) {
  const Listed item{.id = "mark-" + std::to_string(number),
                    .name = printable(excerpt(mark.name, 80)),
                    .detail = check::gist(ui.say, mark.finding),
                    .value = nameOf(ui.say, mark.finding.verdict),
                    .colour = colourOf(mark.finding.verdict)};
  return listedButton(ui, column.take(item.detail.empty() ? controlHeight : controlHeight + 8, 4), item);
}

}  // namespace

void Checker::open(Screen& screen) {
  if (std::exchange(screen_, &screen) != &screen) {
    submit({});
    typed_ = {};
    totals_ = {};
    totalsAreLatest_ = false;
  }
  sheet_.open();
}

void Checker::submit(std::vector<Marks::File> files) {
  marks_ = Marks(std::move(files));
  chosen_.reset();
}

bool Checker::work() {
  return isOpen() && marks_.work(screen_->checking().value());
}

void Checker::drawButton(Ui& ui, Rect rect, Screen& screen) {
  if (button(ui, rect, {.id = "check", .label = ui.say("check.open")})) {
    open(screen);
    if (marks_.size() == 0) {
      ui.mirror.requestFocus("output");
    }
  }
}

void Checker::drawSheet(Ui& ui) {
  sheet_.draw(ui, ui.say("check.title"), [&](Column& column) {
    const Checking checking = screen_->checking().value();
    if (checking.dataName) {
      const std::string name = checking.dataName->empty() ? ui.say("page.own_data") : excerpt(*checking.dataName);
      paragraph(ui, column, ui.say("check.against", {{"name", name}}), style::hint);
    }
    if (!marks_.done()) {
      paragraph(ui, column, ui.say(checking.examiner ? "check.working" : "page.no_data"),
                style::body.in(colour::muted));
    } else if (marks_.size() > 1 && !chosen_ && checking.examiner) {
      drawClass(ui, column, *checking.examiner);
    } else if (marks_.size() > 0) {
      drawOne(ui, column, marks_.marked()[chosen_.value_or(0)]);
    }
    drawEntry(ui, column, checking);
  });
}

void Checker::drawEntry(Ui& ui, Column& column, const Checking& checking) {
  section(ui, column, ui.say("check.output"));
  paragraph(ui, column, ui.say(checking.helpKey), style::detail.in(colour::muted));
  // web/files.js knows this id.
  const Field box{.id = "output", .label = ui.say("check.output"), .multiline = true};
  const Edit edit = field(ui, column.take(112, 8), box, typed_);
  totalsAreLatest_ = totalsAreLatest_ && !edit.changed;
  fieldError(ui, column, box.id, typed_);
  if (checking.takesTotals) {
    drawTotals(ui, column);
  }

  Rect row = column.take(controlHeight, 8);
  const float width = std::min(200.0F, (row.width - 8) / 2);
  const Rect goRect = row.cutRight(width, 8);
  if (button(ui, row.cutRight(width), {.id = "check-files", .label = ui.say("check.open_files")})) {
    ui.host.pickFile();
  }
  if (button(ui, goRect, {.id = "check-go", .label = ui.say("check.go"), .look = Look::Primary}) || edit.submitted) {
    checkTyped();
  }
}

void Checker::drawTotals(Ui& ui, Column& column) {
  const std::array<Field, 2> fields{{{.id = "eaten", .label = ui.say("check.cheeses_eaten"), .digits = true},
                                     {.id = "caught", .label = ui.say("check.rats_caught"), .digits = true}}};
  fieldRow(ui, column, fields, totals_, [&](std::size_t /*field*/, Edit edit) {
    totalsAreLatest_ = totalsAreLatest_ || edit.changed;
    if (edit.submitted) {
      checkTyped();
    }
  });
}

void Checker::checkTyped() {
  std::optional<std::string> text;
  if (totalsAreLatest_) {
    const auto read = [](Entry& entry) { return entry.accept(parseWhole(entry.text, 0, 999'999'999)); };
    const auto eaten = read(totals_[0]);
    const auto caught = read(totals_[1]);
    if (eaten && caught) {
      text = "cheeses eaten: " + std::to_string(*eaten) + "\nrats caught: " + std::to_string(*caught);
    }
  } else {
    check::WholeFile file;
    text = typed_.accept(file.feed(typed_.text).and_then([&] { return file.finish(); }));
  }
  if (text) {
    submit({{.bytes = std::move(*text)}});
    sheet_.open();
  }
}

void Checker::drawOne(Ui& ui, Column& column, const check::Marked& mark) {
  if (!mark.name.empty()) {
    Rect row = column.take(chosen_ ? controlHeight : 24, 8);
    const Button back{.id = "check-back", .label = ui.say("check.back"), .icon = Icon::Back};
    if (chosen_ && button(ui, row.cutLeft(controlHeight, 12), back)) {
      ui.mirror.requestFocus("mark-" + std::to_string(chosen_.value_or(0)));
      chosen_.reset();
    }
    label(ui, row, printable(excerpt(mark.name, 80)), style::strong);
  }
  if (const check::Part* part = drawFinding(ui, column, mark.finding, !screen_->checking().value().hidesAnswers)) {
    sheet_.close();
    screen_->showStep(ui, part->name, part->difference.value().position.value());
  }
  if (!mark.finding.printedInput.empty() &&
      button(ui, column.take(controlHeight, 8), {.id = "use-printed", .label = ui.say("check.use_printed")})) {
    screen_->usePrintedInput(ui, mark.finding.printedInput);
  }
}

void Checker::drawClass(Ui& ui, Column& column, const check::Examiner& examiner) {
  const auto marks = marks_.marked();
  Rect row = column.take(controlHeight, 8);
  const Button save{.id = "save-csv", .label = ui.say("check.save_csv")};
  const Rect saveRect = row.cutRight(buttonWidth(ui, save.label), 8);
  label(ui, row, check::tally(ui.say, marks), style::strong.sized(18), Align::Left, Role::Alert);
  if (button(ui, saveRect, save)) {
    saveSpreadsheet(ui, std::string(screen_->names().address) + ".csv",
                    [&](char separator) { return toCsv(ui.say, marks, examiner.parts(), separator); });
  }
  for (std::size_t i = 0; i < marks.size(); ++i) {
    if (drawRow(ui, column, marks[i], i)) {
      chosen_ = i;
      sheet_.open();
    }
  }
}

}  // namespace tapet::ui
