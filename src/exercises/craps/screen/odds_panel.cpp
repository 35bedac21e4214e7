#include "exercises/craps/screen/odds_panel.hpp"

#include "base/report/figures.hpp"
#include "exercises/craps/report/odds.hpp"
#include "exercises/craps/rules/odds.hpp"
#include "exercises/craps/screen/simulation_charts.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/sections.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::craps::screen {
namespace {

void drawControls(Ui& ui, Column& column, const State& state, const std::optional<Trace>& trace,
                  std::vector<Intent>& intents) {
  Select list{.id = "rounds", .label = ui.say("simulation.rounds")};
  std::vector<std::int64_t> counts;
  for (std::int64_t count = 100; count <= mostRounds; count *= 10) {
    list.chosen = count <= state.rounds ? counts.size() : list.chosen;
    counts.push_back(count);
    list.options.push_back(ui.say.number(count));
  }
  Rect row = column.take(controlHeight, 8);
  const Rect buttonRect = row.cutRight(96, 8);
  if (const auto picked = select(ui, row, list)) {
    intents.emplace_back(ChooseRounds{counts.at(*picked)});
  }

  const bool running = trace && !trace->done();
  const bool pressed =
      button(ui, buttonRect, {.id = "simulate", .label = ui.say(running ? "simulation.stop" : "simulation.start")});
  if (trace && running) {
    Rect bar = buttonRect.inset(8, 5).cutBottom(3);
    ui.paint.fill(bar, colour::edge, 1.5F);
    bar.width *= toFloat(trace->tally().rounds) / toFloat(trace->simulation().rounds);
    ui.paint.fill(bar, colour::data, 1.5F);
    if (pressed) {
      intents.emplace_back(StopSimulation{trace->tally().rounds});
    }
  } else if (pressed) {
    intents.emplace_back(Simulate{});
  }
}

void drawResults(Ui& ui, Column& column, const std::optional<Trace>& trace) {
  const Rect top = column.take(0);
  std::string spoken;
  if (trace) {
    const Tally& tally = trace->tally();
    fact(ui, column, ui.say("craps.rounds"), ui.say.number(tally.rounds));
    fact(ui, column, ui.say("simulation.wins"), ui.say.number(tally.wins));
    fact(ui, column, ui.say("odds.mean_rolls"), rounded(ui.say, tally.perRound(tally.rolls()), 4));
    column.take(4);
    const std::string seed = ui.say("game.seed", {{"seed", std::to_string(trace->simulation().seed)}});
    paragraph(ui, column, trace->done() ? intervalVerdict(ui.say, tally) + '\n' + seed : seed, style::hint);
    spoken = trace->done() ? summary(ui.say, tally) : "";
  }
  announce(ui, top, spoken, "simulated");
}

}  // namespace

void drawSimulator(Ui& ui, Column& column, const State& state, const std::optional<Trace>& trace,
                   std::vector<Intent>& intents) {
  section(ui, column, ui.say("simulation.title"));
  drawControls(ui, column, state, trace, intents);
  if (state.simulation && state.simulationWaits) {
    note(ui, column, ui.say("simulation.waits", {{"rounds", state.simulation->rounds}}));
    if (button(ui, column.take(controlHeight, 8), {.id = "repeat", .label = ui.say("simulation.repeat")})) {
      intents.emplace_back(RepeatSimulation{});
      ui.mirror.requestFocus("simulate");
    }
  }
  if (trace) {
    fact(ui, column, ui.say("simulation.win_rate"), winRate(ui.say, trace->tally()), colour::data);
    fact(ui, column, ui.say("simulation.interval"), winInterval(ui.say, trace->tally()));
    column.take(6);
  }
  drawRateChart(ui, column.take(152, 8), trace, trace ? trace->simulation().rounds : state.rounds);
  drawLengthChart(ui, column.take(128, 8), trace);
  drawResults(ui, column, trace);
}

void drawOdds(Ui& ui, Column& column, const Table& table, Sheet& working) {
  const Odds& odds = exactOdds();
  section(ui, column, ui.say("odds.title"));
  fact(ui, column, ui.say("odds.now"), exactChance(ui.say, chanceNow(table)), colour::gold);
  fact(ui, column, ui.say("odds.before"), exactChance(ui.say, odds.win));
  for (const Opening& opening : odds.openings) {
    // Points as far above 7 as below it have the same chance.
    const int mirrored = 2 * sevenOut - opening.sum;
    if (opening.isPoint() && opening.sum < mirrored) {
      fact(ui, column, ui.say("odds.points", {{"low", opening.sum}, {"high", mirrored}}),
           exactChance(ui.say, opening.win));
    }
  }
  fact(ui, column, ui.say("odds.mean_rolls"), exactNumber(ui.say, odds.meanRolls));
  column.take(6);
  if (button(ui, column.take(controlHeight), {.id = "working", .label = ui.say("odds.show_working")})) {
    working.open();
  }
}

void drawWorking(Ui& ui, Sheet& working) {
  working.draw(ui, ui.say("odds.title"), [&](Column& column) {
    for (const Section& part : craps::working(ui.say, exactOdds())) {
      section(ui, column, part.title);
      drawSection(ui, column, part);
    }
  });
}

}  // namespace tapet::craps::screen
