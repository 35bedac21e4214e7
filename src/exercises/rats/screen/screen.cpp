#include "exercises/rats/screen/screen.hpp"

#include <utility>

#include "exercises/rats/check/examiner.hpp"
#include "exercises/rats/report/data_file.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {
namespace {

/// The rats walk their whole routes, and nothing happens to anyone.
rats::Plague uneventful(const rats::Factory& factory, rats::Options options) {
  rats::Plague plague{.options = options};
  for (const rats::Rat& rat : factory.rats) {
    plague.lastTick = std::max(plague.lastTick, static_cast<rats::Tick>(rat.moves.size()));
  }
  return plague;
}

}  // namespace

RatsScreen::RatsScreen(Loader& loader, bool hidesAnswers)
    : hidesAnswers_(hidesAnswers), picker_(loader, {"fabrica.json", "celler.json", "magatzem.json"}, "fabrica.json") {}

void RatsScreen::open(const Source& source, rats::Factory factory) {
  // An address gives everyone the same answers, whatever was saved.
  options_ = source.origin == Source::Origin::Address ? rats::Options() : options_;
  picker_.setSource(source);
  auto shared = std::make_shared<const rats::Factory>(std::move(factory));
  if (const auto state = std::exchange(restoring_, std::nullopt); state && source.origin == Source::Origin::Saved) {
    goOnFrom(std::move(shared), *state);
  } else {
    replaceDraft(Draft(std::move(shared)));
  }
}

void RatsScreen::replaceDraft(Draft draft) {
  editor_.reset();
  draft_ = std::move(draft);
  simulated_.reset();
  simulation_.reset();
  examiner_.reset();
  preparing_.reset();
  playback_.reset();
  followDraft();
  timeline_.jumpTo(0);
  board_ = {};
  events_ = {};
}

std::optional<saved::State> RatsScreen::save() const {
  if (!draft_.factory()) {
    return std::nullopt;
  }
  saved::Rats state{.factory = draft_.factory(), .options = options_, .tick = tick(), .editing = editor_.has_value()};
  // Clearing a large factory is a far longer story than what is left of it, and then only that is saved.
  constexpr std::size_t longestEdit = 20'000;
  if (std::ranges::all_of(draft_.history(), [](const rats::Edit& edit) { return edit.size() <= longestEdit; })) {
    state.file = picker_.file();
    // The site's file may change, and the edits would no longer fit it.
    state.file.hosted = state.file.hosted && !draft_.canUndo();
    state.factory = draft_.original();
    state.edits = draft_.history();
  }
  return state;
}

void RatsScreen::restore(const saved::State& state) {
  const auto& plague = std::get<saved::Rats>(state);
  options_ = plague.options;
  restoring_.reset();
  if (plague.factory) {
    picker_.setSource({.name = plague.file.name, .key = plague.file.key});
    goOnFrom(plague.factory, plague);
  } else {
    replaceDraft({});
    picker_.expect(plague.file);
    restoring_ = plague;
  }
}

void RatsScreen::goOnFrom(std::shared_ptr<const rats::Factory> factory, const saved::Rats& state) {
  replaceDraft(Draft(std::move(factory), state.edits));
  timeline_.jumpTo(state.editing ? 0 : state.tick);
  if (state.editing) {
    editor_.emplace(draft_);
  }
}

void RatsScreen::followDraft() {
  if (!draft_.factory() || (simulated_ == draft_.factory() && simulatedWith_ == options_)) {
    return;
  }
  simulated_ = draft_.factory();
  simulatedWith_ = options_;
  picker_.setEdited(draft_.canUndo());
  examiner_ = std::make_shared<rats::Examiner>(simulated_, options_.reach);
  if (hidesAnswers_) {
    preparing_ = std::make_unique<Playback>(simulated_, uneventful(*simulated_, options_));
  } else {
    simulation_.emplace(simulated_, options_);
    preparing_.reset();
  }
}

bool RatsScreen::work() {
  const bool planned = plan_.work();
  followDraft();
  if (!working()) {
    return planned;
  }
  if (auto plague = simulation_ ? simulation_->advance(workPerSlice) : std::nullopt) {
    preparing_ = std::make_unique<Playback>(simulated_, std::move(*plague));
    simulation_.reset();
  }
  if (preparing_ && preparing_->prepare(workPerSlice)) {
    playback_ = std::move(preparing_);
  }
  return true;
}

std::optional<Checking> RatsScreen::checking() const {
  return Checking{.examiner = examiner_,
                  .dataName = picker_.dataName(),
                  .helpKey = "check.help_rats",
                  .takesTotals = true,
                  .hidesAnswers = hidesAnswers_};
}

void RatsScreen::drawStage(Ui& ui, Rect stage) {
  if (playback_) {
    // While a change is being worked out, the board stays as it was.
    drawBoard(ui, stage, *playback_);
  } else if (working()) {
    const double percent = simulation_ ? 70 * simulation_->progress() : 70 + 30 * preparing_->progress();
    ui.paint.fill(stage, colour::panel, panelRadius);
    label(ui, stage.inset(16), ui.say("rats.working", {{"percent", static_cast<int>(percent)}}),
          style::body.in(colour::muted), Align::Centre);
  } else {
    picker_.drawEmptyStage(ui, stage);
  }
}

void RatsScreen::drawBoard(Ui& ui, Rect stage, Playback& playback) {
  const rats::Tick last = playback.plague().lastTick;
  playback.seek(timeline_.advance(ui.clock, last));
  const auto tallyOf = [&](rats::Totals totals) {
    if (working() || hidesAnswers_) {
      return hidesAnswers_ ? std::string() : ui.say("rats.updating");
    }
    return ui.say("rats.so_far", {{"cheeses", totals.cheesesEaten}, {"rats", totals.ratsCaught}});
  };
  const std::string atTheEnd = tallyOf(playback.plague().totals);
  const std::string move = editor_ ? editor_->describeCursor(ui) : timeline_.describe(ui, tick(), last);
  const std::string tally = editor_ ? atTheEnd : tallyOf(playback.totalsBy(tick()));
  // On a phone, a long tally takes both lines of the foot, and the slider alone shows the move.
  const bool roomForMove = ui.paint.measure(atTheEnd, style::hint) < Board::tallyWidth(stage) - 8;
  std::string foot = ui.phone && roomForMove && !editor_ ? move + '\n' + tally : tally;
  if (constexpr std::string_view dot = " · "; !roomForMove && foot.contains(dot)) {
    foot.replace(foot.find(dot), dot.size(), "\n");
  }
  const BoardView view{.playback = playback,
                       .tally = std::move(foot),
                       .newCats = plan_.newCats(),
                       .editor = editor_ ? &*editor_ : nullptr};
  if (board_.draw(ui, stage, view)) {
    editor_.emplace(draft_);
    timeline_.jumpTo(0);
    ui.mirror.requestFocus(Board::mapId);
  }
  // Speaking every tick of a play would bury a screen reader.
  ui.spoken = timeline_.playing() ? "" : move + ". " + tally;
}

void RatsScreen::drawActions(Ui& ui, Rect row) {
  if (!editor_) {
    timeline_.drawControls(ui, row, playback_ ? playback_->plague().lastTick : 0);
  } else if (editor_->drawTools(ui, row)) {
    editor_.reset();
  }
}

void RatsScreen::drawPanel(Ui& ui, Column& column) {
  if (editor_) {
    drawEditingPanel(ui, column, *editor_);
  } else {
    drawViewingPanel(ui, column);
  }
  drawOptions(ui, column);
}

void RatsScreen::drawEditingPanel(Ui& ui, Column& column, Editor& editor) {
  // On a phone, the selected object comes straight under the tools.
  if (ui.phone) {
    editor.drawPanel(ui, column);
    drawTotals(ui, column);
  } else {
    drawTotals(ui, column);
    editor.drawPanel(ui, column);
  }
  drawSaving(ui, column);
}

void RatsScreen::drawViewingPanel(Ui& ui, Column& column) {
  picker_.draw(ui, column);
  export_.drawButton(ui, column);
  drawTotals(ui, column);
  const bool answered = playback_ && !hidesAnswers_;
  if (answered) {
    plan_.drawPanel(ui, column);
  }
  if (draft_.canUndo()) {
    drawSaving(ui, column);
  }
  if (answered) {
    events_.draw(ui, column, *playback_, tick());
    drawRankings(ui, column, *playback_);
  }
}

void RatsScreen::drawTotals(Ui& ui, Column& column) const {
  if (hidesAnswers_) {
    note(ui, column, ui.say("page.answers_hidden"));
  } else if (playback_) {
    // They fade while they are those of the factory before its last change.
    ui.paint.posed({}, {.opacity = working() ? 0.3F : 1}, [&] { drawAnswers(ui, column, *playback_); });
  }
}

void RatsScreen::drawSaving(Ui& ui, Column& column) const {
  const rats::Factory& factory = *draft_.factory();
  const Button save{.id = "save-factory", .label = ui.say("edit.save"), .enabled = !factory.isEmpty()};
  column.take(editor_ ? 0 : 8);
  if (button(ui, column.take(controlHeight, 8), save)) {
    ui.host.saveFile("rates.json", toJson(factory, rats::Ids::Kept));
  }
  paragraph(ui, column, ui.say("edit.save_hint"), style::hint);
}

void RatsScreen::drawOptions(Ui& ui, Column& column) {
  section(ui, column, ui.say("page.options"));
  bool adjacent = options_.reach == rats::Reach::Adjacent;
  bool ignored = options_.startCell == rats::StartCell::Ignored;
  toggle(ui, column, "reach", ui.say("rats.reach_adjacent"), adjacent);
  toggle(ui, column, "start-cell", ui.say("rats.ignore_start"), ignored);
  options_ = {.reach = adjacent ? rats::Reach::Adjacent : rats::Reach::Cell,
              .startCell = ignored ? rats::StartCell::Ignored : rats::StartCell::Counts};
}

void RatsScreen::drawSheets(Ui& ui) {
  export_.drawSheet(ui);
  plan_.drawSheet(ui);
}

}  // namespace tapet::ui
