#pragma once

#include <memory>
#include <optional>

#include "rats/simulation.hpp"
#include "ui/rats/board.hpp"
#include "ui/rats/export_help.hpp"
#include "ui/rats/timeline.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/data_picker.hpp"
#include "ui/widgets/scroller.hpp"

namespace tapet::ui {

class RatsScreen final : public Screen {
 public:
  explicit RatsScreen(Loader& loader);

  void open(const Source& source, rats::Factory factory);
  [[nodiscard]] const DataPicker& picker() const { return picker_; }

  [[nodiscard]] Names names() const override { return {"rats", "rats.title", "rats.rules"}; }
  [[nodiscard]] float phoneStageHeight(float room) const override { return std::clamp(room * 0.56F, 300.0F, 620.0F); }
  bool work() override;
  [[nodiscard]] std::optional<Checking> checking() const override {
    return Checking{
        .examiner = examiner_, .dataName = picker_.dataName(), .helpKey = "check.help_rats", .takesTotals = true};
  }
  void drawStage(Ui& ui, Rect stage) override;
  void drawActions(Ui& ui, Rect row) override;
  void drawPanel(Ui& ui, Column& column) override;
  void drawSheets(Ui& ui) override { export_.drawSheet(ui); }

 private:
  void simulate();
  void drawEvents(Ui& ui, Column& column, const Playback& playback);
  void drawOptions(Ui& ui, Column& column);

  DataPicker picker_;
  std::shared_ptr<const rats::Factory> factory_;
  rats::Options options_;
  std::shared_ptr<check::Examiner> examiner_;
  Timeline timeline_;

  /// A factory passes through these three in turn, and only the last is shown.
  std::optional<rats::Simulation> simulation_;
  std::unique_ptr<Playback> preparing_;
  std::unique_ptr<Playback> playback_;
  ExportHelp export_;
  Board board_;
  Scroller events_{"events"};
  /// The list of events follows the timeline whenever this changes.
  std::size_t eventsSoFar_ = 0;
};

}  // namespace tapet::ui
