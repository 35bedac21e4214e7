#include "exercises/rats/screen/plan_sheet.hpp"

#include "base/numbers/whole_numbers.hpp"
#include "base/report/figures.hpp"
#include "exercises/rats/report/plan.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/sections.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {

bool PlanSheet::work() {
  if (!sheet_.isOpen() || !isCurrent()) {
    planner_.reset();
  }
  if (!planner_) {
    return false;
  }
  if (auto plan = planner_->advance(workPerSlice)) {
    draft_.apply(adding(*factory_, rats::Kind::Cat, plan->placed));
    factory_ = draft_.factory();
    plan_ = std::move(plan);
    planner_.reset();
    sheet_.close();
  }
  return true;
}

std::span<const rats::Cell> PlanSheet::newCats() const {
  return plan_ && isCurrent() ? std::span(plan_->placed) : std::span<const rats::Cell>();
}

void PlanSheet::drawPanel(Ui& ui, Column& column) {
  const Rect place = column.take(8);
  if (button(ui, column.take(controlHeight, 4), {.id = "plan", .label = ui.say("plan.open")})) {
    sheet_.open();
    ui.mirror.requestFocus("plan-cats");
  }
  if (!plan_ || !isCurrent()) {
    announce(ui, place, "", "planned");
    return;
  }
  const Section summary = rats::summary(ui.say, *plan_);
  announce(ui, place, summary.title + ". " + summary.paragraphs.front(), "planned");
  section(ui, column, summary.title);
  drawSection(ui, column, {.table = summary.table});
  paragraph(ui, column, summary.paragraphs.front(), style::hint);
  if (button(ui, column.take(controlHeight), {.id = "unplan", .label = ui.say("plan.remove")})) {
    draft_.undo();
    ui.mirror.requestFocus("plan");
  }
}

void PlanSheet::drawSheet(Ui& ui) {
  sheet_.draw(ui, ui.say("plan.open"), [&](Column& column) { drawQuestion(ui, column); });
}

void PlanSheet::drawQuestion(Ui& ui, Column& column) {
  paragraph(ui, column, ui.say("plan.about"), style::detail.in(colour::muted));
  const Field count{.id = "plan-cats", .label = ui.say("plan.cats"), .digits = true};
  const bool submitted = labelledField(ui, column, count, cats_).submitted;
  fieldError(ui, column, count.id, cats_);
  const Select goal{.id = "plan-goal",
                    .label = ui.say("plan.goal"),
                    .options = {ui.say("plan.goal_cheese"), ui.say("plan.goal_rats")},
                    .chosen = static_cast<std::size_t>(goal_)};
  ui.paint.text(column.take(18, 4), goal.label, style::hint);
  goal_ = static_cast<rats::Goal>(select(ui, column.take(controlHeight, 16), goal).value_or(goal.chosen));

  Rect row = column.take(controlHeight, 8);
  const Button go{.id = "plan-go",
                  .label = ui.say(planner_ ? "page.cancel" : "plan.go"),
                  .look = planner_ ? Look::Normal : Look::Primary};
  const bool pressed = button(ui, row.cutRight(buttonWidth(ui, go.label), 12), go);
  if (planner_) {
    progressBar(ui, row, planner_->progress(),
                ui.say("plan.searching", {{"percent", percent(ui.say, planner_->progress(), 0)}}));
    if (pressed) {
      planner_.reset();
    }
  } else if (const auto cats = pressed || submitted ? cats_.accept(parseWhole(cats_.text, 1, rats::Request::mostCats))
                                                    : std::nullopt) {
    factory_ = draft_.factory();
    plannedWith_ = options_;
    plan_.reset();
    planner_.emplace(factory_, options_, rats::Request{.cats = static_cast<std::size_t>(*cats), .goal = goal_});
  }
}

}  // namespace tapet::ui
