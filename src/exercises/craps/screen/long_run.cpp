#include "exercises/craps/screen/long_run.hpp"

#include <utility>

#include "base/report/figures.hpp"
#include "exercises/craps/report/odds.hpp"
#include "exercises/craps/rules/odds.hpp"
#include "exercises/craps/screen/simulation_charts.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/sections.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {

saved::Simulator LongRun::save() const {
  const bool repeatable = trace_ && trace_->simulation().rounds <= saved::Simulator::mostRepeated;
  return {.nextSeed = nextSeed_, .rounds = rounds_, .last = repeatable ? trace_->simulation() : toRepeat_};
}

bool LongRun::work() {
  if (!trace_ || trace_->done()) {
    return false;
  }
  trace_->advance(workPerSlice);
  return true;
}

void LongRun::drawPanel(Ui& ui, Column& column, const craps::Table& table) {
  if (const auto simulation = std::exchange(toRepeat_, std::nullopt)) {
    trace_.emplace(*simulation).advance(1);
  }
  drawOdds(ui, column, table);
  section(ui, column, ui.say("simulation.title"));
  drawControls(ui, column);
  if (trace_) {
    fact(ui, column, ui.say("simulation.win_rate"), winRate(ui.say, trace_->tally()), colour::data);
    fact(ui, column, ui.say("simulation.interval"), winInterval(ui.say, trace_->tally()));
    column.take(6);
  }
  drawRateChart(ui, column.take(152, 8), trace_, trace_ ? trace_->simulation().rounds : rounds_);
  drawLengthChart(ui, column.take(128, 8), trace_);
  drawResults(ui, column);
}

void LongRun::drawOdds(Ui& ui, Column& column, const craps::Table& table) {
  const craps::Odds& odds = craps::exactOdds();
  section(ui, column, ui.say("odds.title"));
  fact(ui, column, ui.say("odds.now"), exactChance(ui.say, craps::chanceNow(table)), colour::gold);
  fact(ui, column, ui.say("odds.before"), exactChance(ui.say, odds.win));
  for (const craps::Opening& opening : odds.openings) {
    // Points as far above 7 as below it have the same chance.
    const int mirrored = 2 * craps::sevenOut - opening.sum;
    if (opening.isPoint() && opening.sum < mirrored) {
      fact(ui, column, ui.say("odds.points", {{"low", opening.sum}, {"high", mirrored}}),
           exactChance(ui.say, opening.win));
    }
  }
  fact(ui, column, ui.say("odds.mean_rolls"), exactNumber(ui.say, odds.meanRolls));
  column.take(6);
  if (button(ui, column.take(controlHeight), {.id = "working", .label = ui.say("odds.show_working")})) {
    working_.open();
  }
}

void LongRun::drawControls(Ui& ui, Column& column) {
  Select list{.id = "rounds", .label = ui.say("simulation.rounds")};
  std::vector<std::int64_t> counts;
  for (std::int64_t count = 100; count <= craps::mostRounds; count *= 10) {
    list.chosen = count <= rounds_ ? counts.size() : list.chosen;
    counts.push_back(count);
    list.options.push_back(ui.say.number(count));
  }
  Rect row = column.take(controlHeight, 8);
  const Rect buttonRect = row.cutRight(96, 8);
  rounds_ = counts.at(select(ui, row, list).value_or(list.chosen));
  const bool running = trace_ && !trace_->done();
  const bool pressed =
      button(ui, buttonRect, {.id = "simulate", .label = ui.say(running ? "simulation.stop" : "simulation.start")});
  if (trace_ && running) {
    Rect bar = buttonRect.inset(8, 5).cutBottom(3);
    ui.paint.fill(bar, colour::edge, 1.5F);
    bar.width *= toFloat(trace_->tally().rounds) / toFloat(trace_->simulation().rounds);
    ui.paint.fill(bar, colour::data, 1.5F);
    if (pressed) {
      trace_->stop();
    }
  } else if (pressed) {
    // A first block at once, so that there is always a rate to show.
    trace_.emplace(craps::Simulation{.seed = nextSeed_, .rounds = rounds_}).advance(1);
    nextSeed_ = Random(nextSeed_).below(freshSeeds);
  }
}

void LongRun::drawResults(Ui& ui, Column& column) const {
  const Rect top = column.take(0);
  std::string spoken;
  if (trace_) {
    const craps::Tally& tally = trace_->tally();
    fact(ui, column, ui.say("craps.rounds"), ui.say.number(tally.rounds));
    fact(ui, column, ui.say("simulation.wins"), ui.say.number(tally.wins));
    fact(ui, column, ui.say("odds.mean_rolls"), rounded(ui.say, tally.perRound(tally.rolls()), 4));
    column.take(4);
    const std::string seed = ui.say("game.seed", {{"seed", std::to_string(trace_->simulation().seed)}});
    paragraph(ui, column, trace_->done() ? intervalVerdict(ui.say, tally) + '\n' + seed : seed, style::hint);
    spoken = trace_->done() ? summary(ui.say, tally) : "";
  }
  announce(ui, top, spoken, "simulated");
}

void LongRun::drawSheet(Ui& ui) {
  working_.draw(ui, ui.say("odds.title"), [&](Column& column) {
    for (const Section& part : working(ui.say, craps::exactOdds())) {
      section(ui, column, part.title);
      drawSection(ui, column, part);
    }
  });
}

}  // namespace tapet::ui
