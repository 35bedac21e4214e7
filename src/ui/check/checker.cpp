#include "ui/check/checker.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "ui/check/finding_view.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/spreadsheet.hpp"
#include "ui/widgets/text.hpp"
#include "ui/workspace/data_menu.hpp"
#include "ui/workspace/workspace.hpp"

namespace tapet::ui::checker {
namespace {

/// One submission of a class. True if it was pressed.
bool drawRow(Ui& ui, Column& column, const check::Marked& mark, std::size_t number) {
  const ListItem item{.id = "mark-" + std::to_string(number),
                      .name = printable(excerpt(mark.name, 80)),
                      .detail = check::gist(ui.say, mark.finding),
                      .value = nameOf(ui.say, mark.finding.verdict),
                      .colour = colourOf(mark.finding.verdict)};
  return listItem(ui, column.take(item.detail.empty() ? controlHeight : controlHeight + 8, 4), item);
}

/// Draws a note that the file looks like data, and a button to use it as data. Returns the free space beside it.
Rect offerAsData(Ui& ui, Column& column, const Submission& file, std::string_view sentenceKey, const std::string& id) {
  const std::string name = file.file.name.empty() ? ui.say("check.pasted_text") : excerpt(file.file.name, 80);
  note(ui, column, ui.say(sentenceKey, {{"name", name}}));
  const auto [left, right] = column.take(controlHeight, 12).halves(8);
  const Button use{
      .id = id, .label = ui.say("check.use_named", {{"name", name}}), .shortLabel = ui.say("check.use_as_data")};
  if (button(ui, left, use)) {
    ui.requests.emplace_back(OpenData{.file = file.file});
  }
  return right;
}

/// A file that is judged right is an output, whatever it looks like. True if the offer was drawn.
bool offerRowAsData(Ui& ui, Column& column, const Marks& marks, std::size_t row) {
  const Submission* file = marks.submissionOf(row);
  const bool offered =
      file != nullptr && file->mayBeData() && marks.marked()[row].finding.verdict != check::Verdict::Right;
  if (offered) {
    offerAsData(ui, column, *file, "check.may_be_data", "use-as-data-" + std::to_string(row));
  }
  return offered;
}

}  // namespace

void Checker::open(const OpenExercise& exercise) {
  if (std::exchange(exercise_, &exercise) != &exercise) {
    state_ = {.totals = std::vector<Entry>(exercise.screen().checking().value().totals.size())};
  }
  sheet_.open();
  work();
}

bool Checker::applyIntents() {
  const std::vector<Intent> intents = std::exchange(intents_, {});
  for (const Intent& intent : intents) {
    apply(intent);
    if (!isAnyOf<TypeOutput, TypeTotal>(intent)) {
      sheet_.scrollToTop();
    }
  }
  return !intents.empty();
}

void Checker::drawButton(Ui& ui, Rect rect) {
  if (button(ui, rect, {.id = "check", .label = ui.say("check.open")})) {
    open(ui.workspace.current());
    if (!state_.submitted) {
      ui.mirror.requestFocus("output");
    }
  }
}

void Checker::drawSheet(Ui& ui) {
  sheet_.draw(ui, ui.say("check.title"), [&](Column& column) {
    const Checking checking = exercise_->screen().checking().value();
    if (exercise_->exercise().hasData()) {
      paragraph(ui, column, ui.say("check.against", {{"name", dataName(ui.say, exercise_->screen())}}), style::hint);
    }
    if (loadingBar_.shouldShow(ui)) {
      LoadingBar::draw(ui, column.take(controlHeight, 8));
    }
    if (state_.undecided) {
      drawQuestion(ui, column, *state_.undecided);
    } else if (!marks_.done()) {
      const bool waits = checking.examiner || ui.workspace.loader().file() != nullptr;
      paragraph(ui, column, ui.say(waits ? "check.working" : "page.no_data"), style::body.in(colour::muted));
    } else if (marks_.marked().size() > 1 && !state_.chosen) {
      drawClass(ui, column, *checking.examiner);
    } else if (!marks_.marked().empty()) {
      drawOne(ui, column, state_.chosen.value_or(0));
    }
    drawEntry(ui, column, checking);
  });
}

void Checker::drawQuestion(Ui& ui, Column& column, const Submission& file) {
  const Rect rest = offerAsData(ui, column, file, "check.data_or_output", "use-as-data");
  if (button(ui, rest, {.id = "use-as-output", .label = ui.say("check.use_as_output")})) {
    ask(CheckUndecided{});
  }
}

void Checker::drawEntry(Ui& ui, Column& column, const Checking& checking) {
  section(ui, column, ui.say("check.output"));
  paragraph(ui, column, ui.say(checking.helpKey), style::detail.in(colour::muted));
  // web/files.js knows this id.
  const Field box{.id = "output", .label = ui.say("check.output"), .multiline = true};
  const FieldEvent event = field(ui, column.take(112, 8), box, state_.box);
  if (event.typed) {
    ask(TypeOutput{*event.typed});
  }
  fieldError(ui, column, box.id, state_.box);

  bool submitted = event.submitted;
  std::vector<Field> totals;
  for (const TotalField& total : checking.totals) {
    totals.push_back({.id = std::string(total.id), .label = ui.say(total.labelKey), .digits = true});
  }
  fieldRow(ui, column, totals, state_.totals, [&](std::size_t i, const FieldEvent& totalEvent) {
    if (totalEvent.typed) {
      ask(TypeTotal{i, *totalEvent.typed});
    }
    submitted = submitted || totalEvent.submitted;
  });

  Rect row = column.take(controlHeight, 8);
  const float width = std::min(200.0F, (row.width - 8) / 2);
  const Rect goRect = row.cutRight(width, 8);
  if (button(ui, row.cutRight(width), {.id = "check-files", .label = ui.say("check.open_files")})) {
    ui.host.pickFile();
  }
  if (button(ui, goRect, {.id = "check-go", .label = ui.say("check.go"), .look = Look::Primary}) || submitted) {
    ask(CheckTyped{});
  }
}

void Checker::drawOne(Ui& ui, Column& column, std::size_t row) {
  const check::Marked& mark = marks_.marked()[row];
  if (!mark.name.empty()) {
    Rect title = column.take(state_.chosen ? controlHeight : 24, 8);
    const Button back{.id = "check-back", .label = ui.say("check.back"), .icon = Icon::Back};
    if (state_.chosen && button(ui, title.cutLeft(controlHeight, 12), back)) {
      ui.mirror.requestFocus("mark-" + std::to_string(row));
      ask(ChooseRow{});
    }
    label(ui, title, printable(excerpt(mark.name, 80)), style::strong);
  }
  offerRowAsData(ui, column, marks_, row);
  if (const check::Part* part = drawFinding(ui, column, mark.finding, !exercise_->hidesAnswers())) {
    sheet_.close();
    exercise_->screen().showStep(ui, part->name, part->difference.value().position.value());
  }
  if (!mark.finding.printedInput.empty() &&
      button(ui, column.take(controlHeight, 8), {.id = "use-printed", .label = ui.say("check.use_printed")})) {
    exercise_->screen().usePrintedInput(ui, mark.finding.printedInput);
  }
}

void Checker::drawClass(Ui& ui, Column& column, const check::Examiner& examiner) {
  const auto marks = marks_.marked();
  // Any others are offered when their row is opened.
  constexpr int mostOffers = 3;
  int offers = 0;
  for (std::size_t i = 0; i < marks.size() && offers < mostOffers; ++i) {
    offers += offerRowAsData(ui, column, marks_, i) ? 1 : 0;
  }

  Rect row = column.take(controlHeight, 8);
  const Button save{.id = "save-csv", .label = ui.say("check.save_csv")};
  const Rect saveRect = row.cutRight(buttonWidth(ui, save.label), 8);
  label(ui, row, check::tally(ui.say, marks), style::strong.sized(18), Align::Left, Role::Alert);
  if (button(ui, saveRect, save)) {
    saveSpreadsheet(ui, std::string(exercise_->exercise().name()) + ".csv",
                    [&](char separator) { return toCsv(ui.say, marks, examiner.parts(), separator); });
  }
  for (std::size_t i = 0; i < marks.size(); ++i) {
    if (drawRow(ui, column, marks[i], i)) {
      ask(ChooseRow{i});
    }
  }
}

}  // namespace tapet::ui::checker
