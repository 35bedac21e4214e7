#pragma once

#include <vector>

#include "exercises/craps/check/examiner.hpp"
#include "exercises/craps/rules/table.hpp"
#include "exercises/craps/screen/dice_table.hpp"
#include "exercises/craps/screen/long_run.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/field.hpp"

namespace tapet::ui {

class CrapsScreen final : public Screen {
 public:
  CrapsScreen(Seed seed, std::vector<int> staged)
      : staged_(std::move(staged)), table_(craps::openTable(seed, staged_)), longRun_({.nextSeed = seed}) {}

  [[nodiscard]] Names names() const override { return {"craps", "craps.title", "craps.rules"}; }
  [[nodiscard]] float phoneStageHeight(float room) const override { return std::clamp(room - 96, 456.0F, 520.0F); }
  [[nodiscard]] std::optional<Checking> checking() const override {
    return Checking{.examiner = examiner_, .helpKey = "check.help_craps"};
  }
  [[nodiscard]] std::optional<saved::State> save() const override;
  void restore(const saved::State& state) override;
  bool work() override { return longRun_.work(); }
  void drawStage(Ui& ui, Rect stage) override;
  void drawActions(Ui& ui, Rect row) override;
  void drawPanel(Ui& ui, Column& column) override;
  void drawSheets(Ui& ui) override { longRun_.drawSheet(ui); }

 private:
  void play(const Ui& ui, const craps::Move& move);
  void drawStaging(Ui& ui, Column& column);
  void drawRounds(Ui& ui, Column& column) const;
  [[nodiscard]] std::string tally(const Ui& ui) const;

  /// With the table's seed, these two give the table.
  std::vector<int> staged_;
  std::vector<craps::Move> moves_;
  craps::Table table_;
  std::shared_ptr<check::Examiner> examiner_ = std::make_shared<craps::Examiner>();
  bool flatTable_ = false;
  Entry staging_;
  DiceTable view_;
  LongRun longRun_;
};

}  // namespace tapet::ui
