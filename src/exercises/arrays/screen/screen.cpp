#include "exercises/arrays/screen/screen.hpp"

#include <utility>

#include "exercises/arrays/check/examiner.hpp"
#include "exercises/arrays/report/sentences.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {
namespace {

std::array<Entry, 3> entriesFor(const arrays::Threshold& threshold) {
  return {{{threshold.at.toString()}, {threshold.low.toString()}, {threshold.high.toString()}}};
}

}  // namespace

ArraysScreen::ArraysScreen(Loader& loader, bool hidesAnswers)
    : hidesAnswers_(hidesAnswers),
      picker_(loader, {"data10", "data11", "data12", "data13", "data14", "data15"}, "data15"),
      choices_(loader),
      parameters_(entriesFor(own_)) {}

void ArraysScreen::open(const Source& source, NumberFile file) {
  if (file.list) {
    picker_.setSource(source);
    clear();
    survey_.emplace(std::move(file.list->values));
    notes_ = std::move(file.list->notes);
  }
  if (source.origin != Source::Origin::Saved) {
    restoring_.reset();
  }
  typing_.close();
  choices_.offer(source, std::move(file));
}

void ArraysScreen::clear() {
  survey_.reset();
  listings_.reset();
  examiner_.reset();
  selected_ = 0;
  panels_.reset();
  stepper_.stop();
}

std::optional<saved::State> ArraysScreen::save() const {
  if (!listings_) {
    return std::nullopt;
  }
  const formats::Reading& reading = choices_.reading();
  const auto* column = std::get_if<std::size_t>(&reading.column);
  return saved::Arrays{.file = picker_.file(),
                       .values = {listings_, &listings_->values()},
                       .mark = reading.mark,
                       .column = column != nullptr ? std::optional(*column) : std::nullopt,
                       .selected = selected_,
                       .threshold = own_,
                       .showsThreshold = showOwn_,
                       .listing = stepper_.isOn() ? std::optional(stepper_.listing()) : std::nullopt,
                       .step = stepper_.position()};
}

void ArraysScreen::restore(const saved::State& state) {
  const auto& list = std::get<saved::Arrays>(state);
  own_ = list.threshold;
  showOwn_ = list.showsThreshold;
  parameters_ = entriesFor(own_);
  if (list.values) {
    open({.name = list.file.name, .key = list.file.key}, {.list = formats::NumberList{.values = *list.values}});
  } else {
    clear();
    picker_.expect(list.file, {.mark = list.mark, .column = list.column ? *list.column : formats::ColumnChoice()});
  }
  restoring_ = list;
}

void ArraysScreen::returnToStep(const saved::Arrays& state) {
  selected_ = std::min(state.selected, listings_->size() - 1);
  panels_.reveal(selected_);
  if (state.listing && *state.listing < operations().size() && !hidesAnswers_) {
    stepper_.start(*state.listing, state.step);
  }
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
    if (const auto state = std::exchange(restoring_, std::nullopt)) {
      returnToStep(*state);
    }
  }
  return true;
}

std::vector<arrays::Operation> ArraysScreen::operations() const {
  std::vector<arrays::Operation> shown(arrays::sixListings.begin(), arrays::sixListings.end());
  if (showOwn_ && !hidesAnswers_) {
    shown.emplace_back(own_);
  }
  return shown;
}

float ArraysScreen::phoneStageHeight(float room) const {
  // The panel shows under it, or nobody would know that it is there.
  return std::max(std::min(room - 96, 760.0F), panels_.heightFor(operations().size()));
}

arrays::Operation ArraysScreen::stepped() const {
  return stepper_.listing() < arrays::sixListings.size() ? arrays::sixListings.at(stepper_.listing()) : own_;
}

void ArraysScreen::showStep(Ui& ui, std::string_view part, std::size_t position) {
  const auto listing = static_cast<std::size_t>(std::ranges::find(arrays::sixNames, part) - arrays::sixNames.begin());
  stepper_.start(listing, arrays::Steps(*listings_, arrays::sixListings.at(listing)).writing(position));
  ui.mirror.requestFocus(primaryId);
  ui.showStage = true;
}

void ArraysScreen::drawStage(Ui& ui, Rect stage) {
  if (!listings_) {
    picker_.drawEmptyStage(ui, stage);
    return;
  }
  const std::vector<arrays::Operation> shown = operations();
  if (stepper_.listing() >= shown.size()) {
    stepper_ = {};
  }
  const arrays::Steps steps(*listings_, stepped());
  stepper_.advance(ui, steps);
  ListingsView view{.listings = *listings_, .operations = shown, .selected = selected_, .hidesAnswers = hidesAnswers_};
  if (stepper_.isOn()) {
    view.stepping = {stepper_.listing(), stepper_.position(), steps.at(stepper_.position())};
  }
  // On a phone the side panel is out of sight, so the code takes the place of the other listings.
  const bool withCard = stepper_.isOn() && ui.phone;
  Rect panels = stage;
  if (withCard) {
    panels = ui.sideways ? stage.cutLeft(std::round(stage.width / 2), 8)
                         : stage.cutTop(panels_.heightFor(stepper_.listing() == 0 ? 1 : 2), 8);
  }
  const ListingsEvents events = panels_.draw(ui, panels, view);
  if (withCard) {
    drawCodeCard(ui, stage);
  }
  follow(events);
}

void ArraysScreen::drawCodeCard(Ui& ui, Rect card) {
  ui.paint.fill(card, colour::panel, panelRadius);
  code_.draw(ui, card.inset(2, 4), ui.say(titleOf(stepped())), colour::panel, [&](Column& outer) {
    Column column{outer.x + 14, outer.y + 6, outer.width - 28};
    stepper_.drawCode(ui, column, *listings_, stepped());
    outer.y = column.y;
  });
}

void ArraysScreen::follow(const ListingsEvents& events) {
  if (events.stepButton) {
    stepper_.isOn() && stepper_.listing() == events.stepButton ? stepper_.stop() : stepper_.start(*events.stepButton);
  }
  if (!events.tap || hidesAnswers_) {
    return;
  }
  const auto [listing, position] = *events.tap;
  selected_ = listings_->at(operations().at(listing), position).source;
  if (stepper_.isOn()) {
    const std::size_t written = listings_->destination(stepped(), selected_);
    stepper_.start(stepper_.listing(), arrays::Steps(*listings_, stepped()).writing(written));
  }
}

void ArraysScreen::drawActions(Ui& ui, Rect row) {
  if (listings_ && !hidesAnswers_) {
    stepper_.drawControls(ui, row, arrays::Steps(*listings_, stepped()));
  } else if (action(ui, row, 1, primary(ui.say("arrays.own_numbers")))) {
    startTyping(ui);
  }
}

void ArraysScreen::drawPanel(Ui& ui, Column& column) {
  if (listings_ && stepper_.isOn()) {
    section(ui, column, ui.say(titleOf(stepped())));
    if (!ui.phone) {
      stepper_.drawCode(ui, column, *listings_, stepped());
    }
    stepper_.drawJump(ui, column, arrays::Steps(*listings_, stepped()));
  }
  picker_.draw(ui, column);
  if (!listings_) {
    return;
  }
  if (hidesAnswers_) {
    note(ui, column, ui.say("page.answers_hidden"));
  } else if (button(ui, column.take(controlHeight, 8), {.id = "own-numbers", .label = ui.say("arrays.own_numbers")})) {
    startTyping(ui);
  }
  fact(ui, column, ui.say("arrays.count"), ui.say.number(std::ssize(listings_->input())));
  fact(ui, column, ui.say("arrays.minimum"), ui.say.number(listings_->minimum()));
  fact(ui, column, ui.say("arrays.maximum"), ui.say.number(listings_->maximum()));
  fact(ui, column, ui.say("arrays.mean"), arrays::meanText(ui.say, *listings_));
  for (const Message& message : notes_) {
    note(ui, column, ui.say(message));
  }
  choices_.drawOtherReading(ui, column);
  for (const Message& message : arrays::notes(*listings_, arrays::sixListings)) {
    note(ui, column, ui.say(message));
  }
  choices_.drawColumns(ui, column);
  if (!hidesAnswers_) {
    drawReasons(ui, column);
    drawOwnThreshold(ui, column);
  }
}

void ArraysScreen::drawReasons(Ui& ui, Column& column) {
  const arrays::Listings& listings = *listings_;
  section(ui, column, ui.say("arrays.position_is", {{"position", selected_}}));
  column.y -= 6;
  const Slider chooser{.id = "position",
                       .label = ui.say("arrays.position"),
                       .position = selected_,
                       .last = listings.size() - 1,
                       .meaning = arrays::explainValue(ui.say, listings, arrays::Input{}, selected_)};
  if (const auto moved = slider(ui, column.take(controlHeight), chooser)) {
    selected_ = *moved;
    panels_.reveal(selected_);
  }
  for (const arrays::Operation& operation : operations()) {
    if (!std::holds_alternative<arrays::Input>(operation)) {
      label(ui, column.take(18), ui.say(titleOf(operation)), style::hint.sized(12));
      paragraph(ui, column, arrays::explainValue(ui.say, listings, operation, selected_), style::detail);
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
  bool changed = false;
  fieldRow(ui, column, fields, parameters_, [&](std::size_t i, Edit /*edit*/) {
    Entry& entry = parameters_.at(i);
    *targets.at(i) = entry.accept(formats::parseNumber(entry.text)).value_or(*targets.at(i));
    changed = showOwn_ = true;
  });
  column.y -= 4;
  if (toggle(ui, column, "show-own", ui.say("arrays.show_own"), showOwn_) || changed) {
    panels_.showLast();
  }
}

void ArraysScreen::startTyping(Ui& ui) {
  constexpr std::size_t worthEditing = 1000;
  if (!userHasTyped_ && listings_ && listings_->size() <= worthEditing) {
    typed_ = {};
    arrays::writeValues(*listings_, arrays::Input{}, " ", [&](std::string_view piece) { typed_.text += piece; });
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
