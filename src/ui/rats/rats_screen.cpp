#include "ui/rats/rats_screen.hpp"

#include <utility>

#include "rats/examiner.hpp"
#include "report/rats_report.hpp"
#include "ui/rats/routes.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {
namespace {

void drawAnswer(Ui& ui, Rect rect, std::size_t figure, float size, const std::string& meaning) {
  const std::string number = ui.say.number(static_cast<std::int64_t>(figure));
  ui.mirror.add({.rect = rect, .label = number + ' ' + meaning});
  ui.paint.text(rect.cutTop(42), number, {size, Weight::Bold, colour::gold});
  drawParagraph(ui, rect.cutTop(paragraphHeight(ui, meaning, style::hint, rect.width)), meaning, style::hint);
}

void drawAnswers(Ui& ui, Column& column, const Playback& playback) {
  section(ui, column, ui.say("rats.answer"));
  const std::string cheeses = ui.say("rats.of_cheeses", {{"count", playback.factory().cheeses.size()}});
  const std::string caught = ui.say("rats.of_rats", {{"count", playback.factory().rats.size()}});
  const float width = (column.width - 8) / 2;
  const float height =
      std::max(paragraphHeight(ui, cheeses, style::hint, width), paragraphHeight(ui, caught, style::hint, width));
  Rect row = column.take(42 + height, 4);
  const rats::Totals totals = playback.plague().totals;
  const float size = std::max(totals.cheesesEaten, totals.ratsCaught) < 100'000 ? 36 : 24;
  drawAnswer(ui, row.cutLeft(width, 8), totals.cheesesEaten, size, cheeses);
  drawAnswer(ui, row, totals.ratsCaught, size, caught);
  for (const Message& message : rats::answerOf(playback.factory(), playback.plague()).notes) {
    note(ui, column, ui.say(message));
  }
}

void drawRankings(Ui& ui, Column& column, const Playback& playback) {
  for (const report::Ranking& ranking : report::rankings(ui.say, playback.factory(), playback.plague())) {
    section(ui, column, ranking.title);
    for (const auto& row : ranking.rows) {
      fact(ui, column, row.name, ui.say.number(static_cast<std::int64_t>(row.count)));
    }
    if (ranking.rows.empty()) {
      paragraph(ui, column, ui.say("rats.none"), style::hint);
    }
  }
}

}  // namespace

RatsScreen::RatsScreen(Loader& loader)
    : picker_(loader, {"fabrica.json", "celler.json", "magatzem.json"}, "fabrica.json") {}

void RatsScreen::open(const Source& source, rats::Factory factory) {
  picker_.setSource(source);
  factory_ = std::make_shared<const rats::Factory>(std::move(factory));
  simulate();
  playback_.reset();
  timeline_ = {};
  board_ = {};
  events_.jumpTo(0);
}

void RatsScreen::simulate() {
  simulation_.emplace(factory_, options_);
  preparing_.reset();
  examiner_ = std::make_shared<rats::Examiner>(factory_, options_.reach);
}

bool RatsScreen::work() {
  if (!simulation_ && !preparing_) {
    return false;
  }
  if (auto plague = simulation_ ? simulation_->advance(workPerSlice) : std::nullopt) {
    preparing_ = std::make_unique<Playback>(factory_, std::move(*plague));
    simulation_.reset();
  }
  if (preparing_ && preparing_->prepare(workPerSlice)) {
    playback_ = std::move(preparing_);
  }
  return true;
}

void RatsScreen::drawStage(Ui& ui, Rect stage) {
  if (simulation_ || preparing_) {
    const double percent = simulation_ ? 70 * simulation_->progress() : 70 + 30 * preparing_->progress();
    ui.paint.fill(stage, colour::panel, panelRadius);
    label(ui, stage.inset(16), ui.say("rats.working", {{"percent", static_cast<int>(percent)}}),
          style::body.in(colour::muted), Align::Centre);
    return;
  }
  if (!playback_) {
    picker_.drawEmptyStage(ui, stage);
    return;
  }
  Playback& playback = *playback_;
  const rats::Tick last = playback.plague().lastTick;
  playback.seek(timeline_.advance(ui.clock, last));
  const rats::Totals soFar = playback.totalsBy(timeline_.tick());
  const std::string move = ui.say("rats.move_of", {{"tick", timeline_.tick()}, {"last", last}});
  const auto tallyOf = [&](rats::Totals totals) {
    return ui.say("rats.so_far", {{"cheeses", totals.cheesesEaten}, {"rats", totals.ratsCaught}});
  };
  const std::string tally = tallyOf(soFar);
  // On a phone, a long tally takes both lines of the foot, and the slider alone shows the move.
  const bool roomForMove =
      ui.paint.measure(tallyOf(playback.plague().totals), style::hint) < Board::tallyWidth(stage) - 8;
  board_.draw(ui, stage, playback, ui.phone && roomForMove ? move + '\n' + tally : tally);
  // Speaking every tick of a play would bury a screen reader.
  announce(ui, stage, timeline_.playing() ? "" : move + ". " + tally);
}

void RatsScreen::drawActions(Ui& ui, Rect row) {
  timeline_.drawControls(ui, row, playback_ ? playback_->plague().lastTick : 0);
}

void RatsScreen::drawPanel(Ui& ui, Column& column) {
  picker_.draw(ui, column);
  export_.drawButton(ui, column);
  if (playback_ && !simulation_ && !preparing_) {
    const Playback& playback = *playback_;
    drawAnswers(ui, column, playback);
    drawEvents(ui, column, playback);
    drawRankings(ui, column, playback);
  }
  drawOptions(ui, column);
}

void RatsScreen::drawEvents(Ui& ui, Column& column, const Playback& playback) {
  constexpr float rowHeight = 26;
  constexpr std::size_t mostRows = 6;
  const auto& events = playback.plague().events;
  section(ui, column, ui.say("rats.events"));
  if (events.empty()) {
    paragraph(ui, column, ui.say("rats.none"), style::hint);
    return;
  }
  const std::size_t soFar = playback.eventsBy(timeline_.tick());
  if (std::exchange(eventsSoFar_, soFar) != soFar) {
    events_.showRow(soFar);
  }
  const float tickWidth = ui.paint.measure(std::to_string(playback.plague().lastTick), style::hint) + 2;
  // The scroll bar goes in the margin.
  const Rect rows = column.take(toFloat(std::min(events.size(), mostRows)) * rowHeight).inset(-12, 0);
  events_.drawRows(ui, rows, ui.say("rats.events"), events.size(), rowHeight, [&](Rect whole, std::size_t i) {
    const rats::Event& event = events[i];
    const std::string text = report::describe(ui.say, playback.factory(), event);
    const Colour past = event.kind == rats::Event::Kind::Caught ? colour::loss : colour::text;
    Rect row = whole.inset(12, 0);
    ui.paint.text(row.cutLeft(tickWidth, 6), std::to_string(event.tick), style::hint, Align::Right);
    ui.paint.disc(row.cutLeft(8, 6).centre(), 3.5F, faded(colourOfRat(event.rat), i < soFar ? 1 : 0.3F));
    ui.paint.text(row, text, style::hint.in(i < soFar ? past : colour::muted));
    ui.mirror.add({.rect = whole, .label = std::to_string(event.tick) + ". " + text});
  });
}

void RatsScreen::drawOptions(Ui& ui, Column& column) {
  section(ui, column, ui.say("page.options"));
  bool adjacent = options_.reach == rats::Reach::Adjacent;
  bool ignored = options_.startCell == rats::StartCell::Ignored;
  const bool reachChanged = toggle(ui, column, "reach", ui.say("rats.reach_adjacent"), adjacent);
  const bool startChanged = toggle(ui, column, "start-cell", ui.say("rats.ignore_start"), ignored);
  options_ = {.reach = adjacent ? rats::Reach::Adjacent : rats::Reach::Cell,
              .startCell = ignored ? rats::StartCell::Ignored : rats::StartCell::Counts};
  if ((reachChanged || startChanged) && factory_) {
    simulate();
  }
}

}  // namespace tapet::ui
