#include "exercises/craps/screen/screen.hpp"

#include <algorithm>

#include "base/numbers/whole_numbers.hpp"
#include "exercises/craps/check/examiner.hpp"
#include "exercises/craps/screen/dice_table.hpp"
#include "exercises/craps/screen/odds_panel.hpp"
#include "exercises/craps/signature.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::craps::screen {
namespace {

std::string tallyOf(const Ui& ui, const Table& table) {
  const auto won = std::ranges::count_if(table.finished, &Round::won);
  return ui.say("craps.count_won", {{"count", won}}) + " · " +
         ui.say("craps.count_lost", {{"count", std::ssize(table.finished) - won}});
}

void drawRounds(Ui& ui, Column& column, const Table& table) {
  constexpr std::size_t listed = 8;
  const auto& rounds = table.finished;
  section(ui, column, ui.say("craps.rounds"));
  paragraph(ui, column, tallyOf(ui, table), style::detail.in(colour::muted));
  for (std::size_t number = rounds.size(); number > 0 && number + listed > rounds.size(); --number) {
    const Round& round = rounds[number - 1];
    const std::string brief = ui.say(round.point ? "craps.brief_series" : "craps.brief_first",
                                     {{"number", number}, {"sum", round.firstRoll.sum()}, {"rolls", round.rolls()}});
    fact(ui, column, brief, ui.say(round.won() ? "craps.won" : "craps.lost"), round.won() ? colour::win : colour::loss);
  }
}

class CrapsScreen final : public ScreenOf<State, Intent> {
 public:
  explicit CrapsScreen(const ScreenSetup& setup) : ScreenOf(startState(setup.seed)) {}

  Result<> stage(const std::string& text) override {
    return parseFaces(text, sides).transform([this](std::vector<int> faces) { apply(OpenTable{std::move(faces)}); });
  }

  std::optional<Checking> checking() const override { return Checking{examiner_, "check.help_craps"}; }

  void animate(Clock& /*clock*/) override {
    // A saved simulation is not run again until its charts are on screen.
    if (const auto& wanted = state().simulation; wanted && !trace_ && !state().simulationWaits) {
      // A first block at once, so that there is always a rate to show.
      trace_.emplace(*wanted).advance(1);
    }
  }

  bool work() override {
    if (!trace_ || trace_->done()) {
      return false;
    }
    trace_->advance(workPerSlice);
    return true;
  }

  float phoneStageHeight(float room) const override { return std::clamp(room - 96, 456.0F, 520.0F); }

  void drawStage(Ui& ui, Rect stage) override {
    shownRolls_ = state().table.roundOver() ? 0 : state().table.shown;
    diceTable_.draw(ui, stage, state().table, state().flatTable);
  }

  void drawActions(Ui& ui, Rect row) override {
    const bool over = state().table.roundOver();
    const float width = ui.phone ? (row.width - 8) / 2 : 184;
    if (button(ui, row.cutLeft(width, 8), primary(ui.say(over ? "craps.new_round" : "craps.roll_again")))) {
      ask(RollOnce{});
    }
    const Button whole{.id = "whole", .label = ui.say(over ? "craps.whole_round" : "craps.finish_round")};
    if (button(ui, row.cutLeft(width, 8), whole)) {
      ask(RollToEnd{});
    }
    if (row.width > 200) {
      ui.paint.text(row, tallyOf(ui, state().table), style::body.in(colour::muted), Align::Right);
    }
  }

  void drawPanel(Ui& ui, Column& column) override {
    const Table& table = state().table;
    drawOdds(ui, column, table, working_);
    drawSimulator(ui, column, state(), trace_, intents());

    section(ui, column, ui.say("craps.this_round"));
    fact(ui, column, ui.say("craps.point"), table.round.point ? std::to_string(*table.round.point) : "—", colour::gold);
    fact(ui, column, ui.say("craps.rolls"), std::to_string(table.shown));
    if (toggle(ui, column, "flat", ui.say("craps.flat_table"), state().flatTable)) {
      ask(ToggleFlatTable{});
    }
    if (state().flatTable) {
      paragraph(ui, column, ui.say("craps.flat_hint"), style::hint);
    }
    drawStaging(ui, column);
    drawRounds(ui, column, table);
  }

  void drawSheets(Ui& ui) override { drawWorking(ui, working_); }

 private:
  void drawStaging(Ui& ui, Column& column) {
    section(ui, column, ui.say("craps.stage"));
    const Field dice{.id = "dice",
                     .label = ui.say("craps.stage_dice"),
                     .example = ui.say("page.for_example", {{"text", "4,5, 2,3, 3,6"}})};
    const auto [typed, submitted] = labelledField(ui, column, dice, state().dice);
    if (typed) {
      ask(TypeDice{*typed});
    }
    fieldError(ui, column, dice.id, state().dice);
    if (button(ui, column.take(controlHeight, 8), {.id = "stage", .label = ui.say("craps.stage_go")}) || submitted) {
      ask(StageTypedDice{});
    }
    paragraph(ui, column, ui.say("game.seed", {{"seed", std::to_string(state().table.seed)}}), style::hint);
  }

  void react(Ui& ui, const Intent& intent) override {
    if (isAnyOf<RollOnce, RollToEnd>(intent)) {
      const std::size_t first = shownRolls_ < state().table.shown ? shownRolls_ : 0;
      diceTable_.throwDice(ui.clock.now(), first, state().table.shown - first);
    } else if (isAnyOf<StageTypedDice>(intent) && !state().dice.error) {
      diceTable_.throwDice(ui.clock.now(), 0, 1);
      ui.mirror.requestFocus(primaryId);
      ui.showStage = true;
    } else if (isAnyOf<Simulate>(intent)) {
      trace_.reset();
    } else if (isAnyOf<StopSimulation>(intent) && trace_) {
      trace_->stop();
    }
  }

  std::shared_ptr<check::Examiner> examiner_ = std::make_shared<Examiner>();
  std::optional<Trace> trace_;
  DiceTable diceTable_;
  /// The rolls of an unfinished round that were on the table in the last frame. They do not tumble again.
  std::size_t shownRolls_ = 0;
  Sheet working_;
};

/// The pictures that the exercise's program shows.
std::vector<formats::NamedFile> pictures(Host& host, Seed /*seed*/) {
  constexpr int side = 100;
  std::vector<formats::NamedFile> files;
  for (int face = 1; face <= sides; ++face) {
    files.push_back({std::to_string(face) + ".png", host.png("die-" + std::to_string(face), side, side)});
  }
  files.push_back({"sep.png", host.png("separator", 12, side)});
  return files;
}

}  // namespace

Exercise exercise() {
  return {.signature = signature(),
          .titleKey = "craps.title",
          .rulesKey = "craps.rules",
          .workKey = "craps.work",
          .makeScreen = makeScreen<CrapsScreen>,
          .stagingParameter = "dice",
          .handoutFiles = pictures};
}

}  // namespace tapet::craps::screen
