#include "ui/widgets/data_picker.hpp"

#include <algorithm>
#include <utility>

#include "base/text/text.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {
namespace {

std::string withoutExtension(const std::string& file) {
  return file.substr(0, file.find('.'));
}

}  // namespace

DataPicker::DataPicker(Loader& loader, std::vector<std::string> samples, std::string usual)
    : loader_(loader),
      samples_(std::move(samples)),
      usual_(std::move(usual)),
      wanted_{{.name = usual_, .origin = Source::Origin::Usual}} {}

void DataPicker::expect(const saved::File& file, formats::Reading reading) {
  source_.reset();
  asked_.reset();
  edited_ = false;
  wanted_.clear();
  // A sample must not take the place of the user's own file, which a later visit may yet find.
  if (file.hosted && file.name != usual_) {
    wanted_.push_back({.name = usual_, .origin = Source::Origin::Usual});
  }
  wanted_.push_back({.name = file.name,
                     .origin = Source::Origin::Saved,
                     .key = file.hosted ? "" : file.key,
                     .reading = std::move(reading)});
}

std::optional<std::string> DataPicker::fileOf(std::string_view name) const {
  const auto found = std::ranges::find(samples_, name, withoutExtension);
  return found == samples_.end() ? std::nullopt : std::optional(*found);
}

void DataPicker::draw(Ui& ui, Column& column) {
  Select list{.id = "data", .label = ui.say("page.data"), .chosen = samples_.size()};
  for (const std::string& sample : samples_) {
    if (source_ && !edited_ && source_->hosted() && source_->name == sample) {
      list.chosen = list.options.size();
    }
    list.options.push_back(withoutExtension(sample));
  }
  if (list.chosen == samples_.size()) {
    const std::string name = source_ ? printable(source_->name) : "—";
    const std::string shown = name.empty() ? ui.say("page.own_data") : name;
    list.options.push_back(edited_ ? ui.say("edit.edited", {{"name", shown}}) : shown);
  }

  section(ui, column, list.label);
  Rect row = column.take(controlHeight, 8);
  const Button open{.id = "open", .label = ui.say("page.open")};
  const Rect openRect = row.cutRight(buttonWidth(ui, open.label), 8);
  if (const auto picked = select(ui, row, list); picked && *picked < samples_.size()) {
    loader_.fetch({.name = samples_[*picked], .origin = Source::Origin::Sample});
  }
  if (button(ui, openRect, open)) {
    ui.host.pickFile();
  }
  if (!ui.phone) {
    paragraph(ui, column, ui.say("page.drop_hint"), style::hint);
  }
}

void DataPicker::drawEmptyStage(Ui& ui, Rect stage) {
  if (asked_ && loader_.wasDropped(asked_->ticket)) {
    wanted_.push_back(std::move(*asked_));
    asked_.reset();
  }
  if (!source_ && !loader_.busy() && !wanted_.empty()) {
    asked_ = std::move(wanted_.back());
    wanted_.pop_back();
    asked_->ticket = loader_.fetch(*asked_);
  }
  ui.paint.fill(stage, colour::panel, panelRadius);
  label(ui, stage.inset(16), ui.say(source_ || loader_.busy() ? "page.loading" : "page.no_data"),
        style::body.in(colour::muted), Align::Centre);
}

}  // namespace tapet::ui
