#pragma once

#include <memory>
#include <optional>

#include "rats/simulation.hpp"
#include "ui/rats/board.hpp"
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
  void drawStage(Ui& ui, Rect stage) override;
  void drawActions(Ui& ui, Rect row) override;
  void drawPanel(Ui& ui, Column& column) override;

 private:
  /// Gives part of this frame to the simulation, if one is under way.
  void work(Ui& ui);
  void drawEvents(Ui& ui, Column& column, const Playback& playback);
  void drawOptions(Ui& ui, Column& column);

  DataPicker picker_;
  std::shared_ptr<const rats::Factory> factory_;
  rats::Options options_;
  Timeline timeline_;

  std::optional<rats::Simulation> simulation_;
  std::optional<Playback> playback_;
  Board board_;
  Scroller events_{"events"};
  /// The list of events follows the timeline whenever this changes.
  std::size_t eventsSoFar_ = 0;
};

}  // namespace tapet::ui
