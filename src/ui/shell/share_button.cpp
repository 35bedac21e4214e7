#include "ui/shell/share_button.hpp"

#include "saved/link.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {

void ShareButton::draw(Ui& ui, Rect rect, const Screen& screen) {
  const bool copied = ui.clock.before(copiedAt_ + 2);
  const Button spec{.id = "share",
                    .label = ui.say("share.button"),
                    .look = Look::Quiet,
                    .shortLabel = copied ? ui.say("page.copied") : "",
                    .enabled = screen.isReady()};
  if (const auto state = button(ui, rect, spec) ? screen.save() : std::nullopt) {
    share(ui, forSharing(*state));
  }
  announce(ui, rect, copied ? ui.say("share.copied") : "", "shared");
}

void ShareButton::share(Ui& ui, const saved::State& state) {
  const auto fragment = linkOf(state);
  link_.clear();
  if (!fragment) {
    sheet_.open();
    ui.mirror.requestFocus("save-shared");
    return;
  }
  // With the screen in plain words too, even a damaged link opens the right exercise.
  link_ = ui.host.siteAddress() + "?screen=" + std::string(screenOf(state));
  if (ui.host.addressParameter("lang")) {
    link_ += "&lang=" + std::string(codeOf(ui.say.language()));
  }
  link_ += '#' + *fragment;
  ui.host.copy(link_);
  copiedAt_ = ui.clock.now();
}

bool ShareButton::showLinkInstead(std::string_view refused) {
  if (refused != link_) {
    return false;
  }
  copiedAt_ = longAgo;
  sheet_.open();
  return true;
}

void ShareButton::drawSheet(Ui& ui, const Screen& screen) {
  sheet_.draw(ui, ui.say("share.button"), [&](Column& column) {
    paragraph(ui, column, ui.say(link_.empty() ? "share.too_large" : "share.copy_yourself"), style::body);
    column.take(8);
    if (!link_.empty()) {
      Entry shown{.text = link_};
      labelledField(ui, column, {.id = "link", .label = ui.say("share.link")}, shown);
      return;
    }
    const std::string name = "tapet-" + std::string(screen.names().address) + ".json";
    const Button save{.id = "save-shared", .label = ui.say("share.save", {{"name", name}}), .look = Look::Primary};
    if (const auto state = button(ui, column.take(controlHeight, 8), save) ? screen.save() : std::nullopt) {
      ui.host.saveFile(name, textOf(forSharing(*state)) + '\n');
      sheet_.close();
    }
  });
}

}  // namespace tapet::ui
