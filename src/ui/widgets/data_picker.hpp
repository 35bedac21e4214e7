// The head of a side panel whose screen shows a file: the samples, and Open.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/loader.hpp"
#include "ui/ui.hpp"

namespace tapet::ui {

class DataPicker {
 public:
  /// `samples` are files of the site's data folder. The screen opens with `usual`.
  DataPicker(Loader& loader, std::vector<std::string> samples, std::string usual);

  /// The file of the sample that the list calls `name`, if there is one.
  [[nodiscard]] std::optional<std::string> fileOf(std::string_view name) const;
  [[nodiscard]] std::string dataName() const { return edited_ ? "" : name(); }
  void setSource(Source source) { source_ = std::move(source); }
  /// What is on screen is no longer what the file holds.
  void setEdited(bool edited) { edited_ = edited; }

  void draw(Ui& ui, Column& column);
  /// Fills the stage while there is no data, and asks once for the usual sample.
  void drawEmptyStage(Ui& ui, Rect stage);

 private:
  [[nodiscard]] std::string name() const { return source_ ? source_->name : usual_; }

  Loader& loader_;
  std::vector<std::string> samples_;
  std::string usual_;
  bool edited_ = false;
  bool askedForUsual_ = false;
  std::optional<Source> source_;
};

}  // namespace tapet::ui
