#include "exercises/craps/screen/screen.hpp"

#include <algorithm>
#include <utility>

#include "base/numbers/whole_numbers.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {

std::optional<saved::State> CrapsScreen::save() const {
  return saved::Craps{
      .seed = table_.seed, .staged = staged_, .moves = moves_, .flatTable = flatTable_, .simulator = longRun_.save()};
}

void CrapsScreen::restore(const saved::State& state) {
  const auto& game = std::get<saved::Craps>(state);
  staged_ = game.staged;
  moves_ = game.moves;
  table_ = tableOf(game);
  flatTable_ = game.flatTable;
  view_.throwDice(longAgo, 0, table_.shown);
  longRun_ = LongRun(game.simulator);
}

void CrapsScreen::play(const Ui& ui, const craps::Move& move) {
  const bool newRound = table_.roundOver() || std::holds_alternative<craps::StageDice>(move);
  const std::size_t firstNew = newRound ? 0 : table_.shown;
  table_ = craps::play(std::move(table_), move);
  moves_.push_back(move);
  view_.throwDice(ui.clock.now(), firstNew, table_.shown - firstNew);
}

void CrapsScreen::drawStage(Ui& ui, Rect stage) {
  view_.draw(ui, stage, table_, flatTable_);
}

void CrapsScreen::drawActions(Ui& ui, Rect row) {
  const bool over = table_.roundOver();
  const float width = ui.phone ? (row.width - 8) / 2 : 184;
  const Button roll{
      .id = primaryId, .label = ui.say(over ? "craps.new_round" : "craps.roll_again"), .look = Look::Primary};
  if (button(ui, row.cutLeft(width, 8), roll)) {
    play(ui, craps::RollOnce{});
  }
  const Button whole{.id = "whole", .label = ui.say(over ? "craps.whole_round" : "craps.finish_round")};
  if (button(ui, row.cutLeft(width, 8), whole)) {
    play(ui, craps::RollToEnd{});
  }
  if (row.width > 200) {
    ui.paint.text(row, tally(ui), style::body.in(colour::muted), Align::Right);
  }
}

void CrapsScreen::drawPanel(Ui& ui, Column& column) {
  longRun_.drawPanel(ui, column, table_);
  section(ui, column, ui.say("craps.this_round"));
  fact(ui, column, ui.say("craps.point"), table_.round.point ? std::to_string(*table_.round.point) : "—", colour::gold);
  fact(ui, column, ui.say("craps.rolls"), std::to_string(table_.shown));
  toggle(ui, column, "flat", ui.say("craps.flat_table"), flatTable_);
  if (flatTable_) {
    paragraph(ui, column, ui.say("craps.flat_hint"), style::hint);
  }
  drawStaging(ui, column);
  drawRounds(ui, column);
}

void CrapsScreen::drawStaging(Ui& ui, Column& column) {
  section(ui, column, ui.say("craps.stage"));
  const Field dice{.id = "dice",
                   .label = ui.say("craps.stage_dice"),
                   .example = ui.say("page.for_example", {{"text", "4,5, 2,3, 3,6"}})};
  const bool submitted = labelledField(ui, column, dice, staging_).submitted;
  fieldError(ui, column, dice.id, staging_);
  if (button(ui, column.take(controlHeight, 8), {.id = "stage", .label = ui.say("craps.stage_go")}) || submitted) {
    if (auto faces = staging_.accept(parseFaces(staging_.text, craps::sides))) {
      play(ui, craps::StageDice{std::move(*faces)});
      ui.mirror.requestFocus(primaryId);
      ui.showStage = true;
    }
  }
  paragraph(ui, column, ui.say("game.seed", {{"seed", std::to_string(table_.seed)}}), style::hint);
}

void CrapsScreen::drawRounds(Ui& ui, Column& column) const {
  constexpr std::size_t listed = 8;
  const auto& rounds = table_.finished;
  section(ui, column, ui.say("craps.rounds"));
  paragraph(ui, column, tally(ui), style::detail.in(colour::muted));
  for (std::size_t number = rounds.size(); number > 0 && number + listed > rounds.size(); --number) {
    const craps::Round& round = rounds[number - 1];
    const std::string brief = ui.say(round.point ? "craps.brief_series" : "craps.brief_first",
                                     {{"number", number}, {"sum", round.firstRoll.sum()}, {"rolls", round.rolls()}});
    fact(ui, column, brief, ui.say(round.won() ? "craps.won" : "craps.lost"), round.won() ? colour::win : colour::loss);
  }
}

std::string CrapsScreen::tally(const Ui& ui) const {
  const auto won = std::ranges::count_if(table_.finished, &craps::Round::won);
  return ui.say("craps.count_won", {{"count", won}}) + " · " +
         ui.say("craps.count_lost", {{"count", std::ssize(table_.finished) - won}});
}

}  // namespace tapet::ui
