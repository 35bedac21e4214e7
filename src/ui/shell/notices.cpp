#include "ui/shell/notices.hpp"

#include "ui/widgets/banner.hpp"

namespace tapet::ui {

void Notices::offerFile(std::string name, const std::string& line) {
  fileName_ = std::move(name);
  fileText_ += fileText_.contains(line + '\n') ? "" : line + '\n';
}

void Notices::draw(Ui& ui, Rect& area) {
  if (notices_.empty()) {
    return;
  }
  Banner banner{.id = "notice", .isError = true, .closerId = "dismiss"};
  for (const auto& [error, subject] : notices_) {
    banner.text += (banner.text.empty() ? "" : "\n") + ui.say.explain(error, subject);
  }
  if (!fileName_.empty()) {
    banner.offers.push_back({.id = "save-unread", .label = ui.say("saved.download")});
  }
  if (const std::string pressed = drawBanner(ui, area, banner); pressed == banner.closerId) {
    clear();
  } else if (!pressed.empty()) {
    ui.host.saveFile(fileName_, fileText_);
  }
}

void drawLoading(Ui& ui, Rect& area, Loader& loader) {
  const auto progress = loader.progress();
  if (!progress) {
    return;
  }
  Rect strip = area.cutTop(controlHeight, 8);
  const Button cancel{.id = "cancel", .label = ui.say("page.cancel")};
  const Rect cancelRect = strip.cutRight(buttonWidth(ui, cancel.label), 8);
  progressBar(ui, strip, *progress, ui.say("page.reading", {{"percent", static_cast<int>(*progress * 100)}}));
  if (button(ui, cancelRect, cancel)) {
    loader.cancel();
  }
}

}  // namespace tapet::ui
