#include "ui/arrays/arrays_screen.hpp"

#include <utility>

#include "arrays/examiner.hpp"
#include "report/arrays_report.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {

ArraysScreen::ArraysScreen(Loader& loader)
    : picker_(loader, {"data10", "data11", "data12", "data13", "data14", "data15"}, "data15"),
      choices_(loader),
      parameters_{{{own_.at.toString()}, {own_.low.toString()}, {own_.high.toString()}}} {}

void ArraysScreen::open(const Source& source, NumberFile file) {
  if (file.list) {
    picker_.setSource(source);
    listings_.reset();
    examiner_.reset();
    survey_.emplace(std::move(file.list->values));
    notes_ = std::move(file.list->notes);
    selected_ = 0;
    panels_.reset();
  }
  typing_.close();
  choices_.offer(source, std::move(file));
}

void ArraysScreen::openOwn(Ui& ui, NumberFile file) {
  open({}, std::move(file));
  ui.host.setAddressParameter("filename", "");
}

void ArraysScreen::usePrintedInput(Ui& ui, const std::vector<Decimal>& values) {
  openOwn(ui, {.list = formats::NumberList{.values = values}});
}

bool ArraysScreen::work() {
  if (!survey_) {
    return false;
  }
  if (auto listings = survey_->advance(workPerSlice)) {
    listings_ = std::make_shared<const arrays::Listings>(std::move(*listings));
    examiner_ = std::make_shared<arrays::Examiner>(listings_);
    survey_.reset();
  }
  return true;
}

std::vector<arrays::Operation> ArraysScreen::operations() const {
  std::vector<arrays::Operation> shown(arrays::sixListings.begin(), arrays::sixListings.end());
  if (showOwn_) {
    shown.emplace_back(own_);
  }
  return shown;
}

float ArraysScreen::phoneStageHeight(float room) const {
  // The panel shows under it, or nobody would know that it is there.
  return std::max(std::min(room - 96, 760.0F), panels_.heightFor(operations().size()));
}

void ArraysScreen::drawStage(Ui& ui, Rect stage) {
  if (listings_) {
    panels_.draw(ui, stage, *listings_, operations(), selected_);
  } else {
    picker_.drawEmptyStage(ui, stage);
  }
}

void ArraysScreen::drawActions(Ui& ui, Rect row) {
  const Button type{.id = primaryId, .label = ui.say("arrays.own_numbers"), .look = Look::Primary};
  if (button(ui, row.cutLeft(buttonWidth(ui, type.label), ui.phone ? 8 : 24), type)) {
    startTyping(ui);
  }
  if (!listings_) {
    return;
  }
  const std::string position = ui.say("arrays.position_is", {{"position", selected_}});
  if (!ui.phone) {
    const float widest = ui.paint.measure(ui.say("arrays.position_is", {{"position", listings_->size()}}), style::body);
    ui.paint.text(row.cutRight(widest + 8, 8), position, style::body.in(colour::muted), Align::Right);
  }
  const Slider chooser{.id = "position",
                       .label = ui.say("arrays.position"),
                       .position = selected_,
                       .last = listings_->size() - 1,
                       .meaning = report::explainValue(ui.say, *listings_, arrays::Input{}, selected_)};
  if (const auto moved = slider(ui, row, chooser)) {
    selected_ = *moved;
    panels_.reveal(selected_);
  }
}

void ArraysScreen::drawPanel(Ui& ui, Column& column) {
  picker_.draw(ui, column);
  if (!listings_) {
    return;
  }
  fact(ui, column, ui.say("arrays.count"), ui.say.number(std::ssize(listings_->input())));
  fact(ui, column, ui.say("arrays.minimum"), ui.say.number(listings_->minimum()));
  fact(ui, column, ui.say("arrays.maximum"), ui.say.number(listings_->maximum()));
  for (const Message& message : notes_) {
    note(ui, column, ui.say(message));
  }
  choices_.drawOtherReading(ui, column);
  for (const Message& message : report::notes(*listings_, arrays::sixListings)) {
    note(ui, column, ui.say(message));
  }
  choices_.drawColumns(ui, column);
  drawReasons(ui, column, *listings_);
  drawOwnThreshold(ui, column);
}

void ArraysScreen::drawReasons(Ui& ui, Column& column, const arrays::Listings& listings) const {
  section(ui, column, ui.say("arrays.position_is", {{"position", selected_}}));
  for (const arrays::Operation& operation : operations()) {
    if (!std::holds_alternative<arrays::Input>(operation)) {
      label(ui, column.take(18), ui.say(titleOf(operation)), style::hint.sized(12));
      paragraph(ui, column, report::explainValue(ui.say, listings, operation, selected_), style::detail);
      column.y -= 4;
    }
  }
}

void ArraysScreen::drawOwnThreshold(Ui& ui, Column& column) {
  section(ui, column, ui.say("arrays.own_threshold"));
  const std::array<Field, 3> fields{{{.id = "at", .label = ui.say("arrays.at")},
                                     {.id = "low", .label = ui.say("arrays.low")},
                                     {.id = "high", .label = ui.say("arrays.high")}}};
  const std::array targets{&own_.at, &own_.low, &own_.high};
  const float width = (column.width - 16) / 3;
  const float top = column.y;
  bool changed = false;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    Column third{column.x + toFloat(i) * (width + 8), top, width};
    Entry& entry = parameters_.at(i);
    const Edit edit = labelledField(ui, third, fields.at(i), entry);
    if (edit.changed || edit.submitted) {
      *targets.at(i) = entry.accept(formats::parseNumber(entry.text)).value_or(*targets.at(i));
      changed = showOwn_ = true;
    }
    column.y = std::max(column.y, third.y);
  }
  for (std::size_t i = 0; i < fields.size(); ++i) {
    fieldError(ui, column, fields.at(i).id, parameters_.at(i));
  }
  column.y -= 4;
  if (toggle(ui, column, "show-own", ui.say("arrays.show_own"), showOwn_) || changed) {
    panels_.showLast();
  }
}

void ArraysScreen::startTyping(Ui& ui) {
  constexpr std::size_t worthEditing = 1000;
  if (!userHasTyped_ && listings_ && listings_->size() <= worthEditing) {
    typed_ = {};
    report::writeValues(*listings_, arrays::Input{}, " ", [&](std::string_view piece) { typed_.text += piece; });
  }
  typing_.open();
  ui.mirror.requestFocus("numbers");
}

void ArraysScreen::drawSheets(Ui& ui) {
  choices_.drawSheet(ui);
  typing_.draw(ui, ui.say("arrays.numbers"), [&](Column& column) {
    paragraph(ui, column, ui.say("arrays.numbers_hint"), style::detail.in(colour::muted));
    const Field box{.id = "numbers", .label = ui.say("arrays.numbers"), .example = "1 6 3 4 2 5", .multiline = true};
    const Edit edit = field(ui, column.take(136, 12), box, typed_);
    userHasTyped_ = userHasTyped_ || edit.changed;
    fieldError(ui, column, box.id, typed_);
    const Button use{.id = "use", .label = ui.say("arrays.use_numbers"), .look = Look::Primary};
    if (button(ui, column.take(controlHeight, 8).cutRight(buttonWidth(ui, use.label)), use) || edit.submitted) {
      NumberFileReader reader;
      if (auto numbers = typed_.accept(reader.feed(typed_.text).and_then([&] { return reader.finish(); }))) {
        openOwn(ui, std::move(*numbers));
      }
    }
  });
}

}  // namespace tapet::ui
