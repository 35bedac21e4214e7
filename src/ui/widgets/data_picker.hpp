// The head of a side panel whose screen shows a file: the samples, and Open.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/files/loader.hpp"
#include "ui/ui.hpp"

namespace tapet::ui {

class DataPicker {
 public:
  /// `samples` are files of the site's data folder. The screen opens with `usual`.
  DataPicker(Loader& loader, std::vector<std::string> samples, std::string usual);

  /// The file of the sample that the list calls `name`, if there is one.
  [[nodiscard]] std::optional<std::string> fileOf(std::string_view name) const;
  [[nodiscard]] std::string dataName() const { return edited_ ? "" : name(); }
  [[nodiscard]] saved::File file() const { return source_ ? source_->file() : saved::File(); }
  void setSource(Source source) { source_ = std::move(source); }
  /// Has the empty stage ask for this file first.
  void expect(const saved::File& file, formats::Reading reading = {});
  /// What is on screen is no longer what the file holds.
  void setEdited(bool edited) { edited_ = edited; }

  void draw(Ui& ui, Column& column);
  /// Fills the stage while there is no data, and asks for the expected file or the usual sample.
  void drawEmptyStage(Ui& ui, Rect stage);

 private:
  [[nodiscard]] std::string name() const { return source_ ? source_->name : usual_; }

  Loader& loader_;
  std::vector<std::string> samples_;
  std::string usual_;
  bool edited_ = false;
  /// What the empty stage has yet to ask for, the next one last.
  std::vector<Source> wanted_;
  std::optional<Source> asked_;
  std::optional<Source> source_;
};

}  // namespace tapet::ui
