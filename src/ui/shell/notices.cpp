#include "ui/shell/notices.hpp"

#include "ui/widgets/banner.hpp"

namespace tapet::ui {

void Notices::offerUnread(const std::string& text) {
  unread_ += unread_.contains(text + '\n') ? "" : text + '\n';
}

void Notices::draw(Ui& ui, Rect& area) {
  if (notices_.empty()) {
    return;
  }
  Banner banner{.id = "notice", .isError = true, .closerId = "dismiss"};
  for (const auto& [error, subject] : notices_) {
    banner.text += (banner.text.empty() ? "" : "\n") + ui.say.explain(error, subject);
  }
  if (!unread_.empty()) {
    banner.offers.push_back({.id = "save-unread", .label = ui.say("saved.download")});
  }
  if (const std::string pressed = drawBanner(ui, area, banner); pressed == banner.closerId) {
    clear();
  } else if (!pressed.empty()) {
    ui.host.saveFile("tapet-unread.txt", unread_);
  }
}

}  // namespace tapet::ui
