#pragma once

#include <memory>
#include <optional>

#include "exercises/rats/rules/simulation.hpp"
#include "exercises/rats/screen/answers.hpp"
#include "exercises/rats/screen/board/board.hpp"
#include "exercises/rats/screen/export_help.hpp"
#include "exercises/rats/screen/plan_sheet.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/data_picker.hpp"
#include "ui/widgets/timeline.hpp"

namespace tapet::ui {

class RatsScreen final : public Screen {
 public:
  RatsScreen(Loader& loader, bool hidesAnswers);

  void open(const Source& source, rats::Factory factory);
  [[nodiscard]] const DataPicker& picker() const { return picker_; }

  [[nodiscard]] Names names() const override { return {"rats", "rats.title", "rats.rules"}; }
  [[nodiscard]] float phoneStageHeight(float room) const override { return std::clamp(room * 0.56F, 300.0F, 620.0F); }
  [[nodiscard]] bool isReady() const override { return draft_.factory() != nullptr; }
  [[nodiscard]] std::optional<saved::State> save() const override;
  void restore(const saved::State& state) override;
  bool work() override;
  [[nodiscard]] std::optional<Checking> checking() const override;
  void drawStage(Ui& ui, Rect stage) override;
  void drawActions(Ui& ui, Rect row) override;
  void drawPanel(Ui& ui, Column& column) override;
  void drawSheets(Ui& ui) override;

 private:
  void replaceDraft(Draft draft);
  void goOnFrom(std::shared_ptr<const rats::Factory> factory, const saved::Rats& state);
  /// Starts to work the plague out again, if the factory or the options have changed.
  void followDraft();
  [[nodiscard]] bool working() const { return simulation_ || preparing_; }
  [[nodiscard]] rats::Tick tick() const { return static_cast<rats::Tick>(timeline_.position()); }
  void drawBoard(Ui& ui, Rect stage, Playback& playback);
  void drawEditingPanel(Ui& ui, Column& column, Editor& editor);
  void drawViewingPanel(Ui& ui, Column& column);
  void drawTotals(Ui& ui, Column& column) const;
  void drawSaving(Ui& ui, Column& column) const;
  void drawOptions(Ui& ui, Column& column);

  bool hidesAnswers_;
  DataPicker picker_;
  Draft draft_;
  /// Its edits and its tick wait for its file.
  std::optional<saved::Rats> restoring_;
  rats::Options options_;
  std::optional<Editor> editor_;
  PlanSheet plan_{draft_, options_};
  Timeline timeline_{
      {.nameKey = "rats.move", .backKey = "rats.back", .forwardKey = "rats.forward", .positionKey = "rats.move_of"},
      {.perSecond = 2, .longest = 20}};

  std::shared_ptr<const rats::Factory> simulated_;
  rats::Options simulatedWith_;
  std::shared_ptr<check::Examiner> examiner_;
  /// A factory passes through these three in turn, and only the last is shown.
  std::optional<rats::Simulation> simulation_;
  std::unique_ptr<Playback> preparing_;
  std::unique_ptr<Playback> playback_;
  ExportHelp export_;
  Board board_;
  EventList events_;
};

}  // namespace tapet::ui
