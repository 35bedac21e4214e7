#include "ui/shell/shell.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {
namespace {

constexpr float barHeight = 56;
constexpr float panelPadding = 16;

float marginOf(const Ui& ui) {
  return ui.phone ? 8 : 16;
}

bool isShorter(const std::string& first, const std::string& second) {
  return first.size() < second.size();
}

bool hasTabsBelow(const Ui& ui) {
  return ui.phone && !ui.sideways;
}

}  // namespace

Shell::Shell(Host& host, std::vector<Screen*> screens, Language language, bool hidesKey)
    : host_(host), screens_(std::move(screens)), screen_(screens_.front()), language_(language), handout_(hidesKey) {}

Screen* Shell::find(std::string_view address) const {
  const auto found = std::ranges::find(screens_, address, [](const Screen* screen) { return screen->names().address; });
  return found == screens_.end() ? nullptr : *found;
}

void Shell::show(Screen& screen) {
  screen_ = &screen;
  showStage();
  panel_.jumpTo(0);
  host_.setAddressParameter("screen", screen.names().address);
}

void Shell::goTo(Screen& screen) {
  if (&screen != screen_) {
    host_.setAddressParameter("screen", screen_->names().address);
    host_.addHistoryEntry();
  }
  show(screen);
}

void Shell::closeSheets() {
  checker_.close();
  help_.close();
  handout_.close();
  share_.close();
}

void Shell::draw(Ui& ui, const std::function<void(Rect&)>& drawBanners) {
  ui.paint.fill(ui.page, colour::page);
  Rect area = ui.page;
  const Rect bar = area.cutTop(ui.phone ? barHeight - 4 : barHeight);
  ui.mirror.within({.id = "header", .role = Role::Header, .rect = bar}, [&](Node& /*node*/) { drawTopBar(ui, bar); });
  area.cutBottom(hasTabsBelow(ui) ? barHeight : 0);

  ui.mirror.within({.id = "main", .role = Role::Main, .rect = area}, [&](Node& /*node*/) {
    Rect inner = area.inset(marginOf(ui), 0);
    drawBanners(inner);
    const Rect body = inner.inset(-marginOf(ui), 0);
    body_.draw(ui, body, ui.say(screen_->names().titleKey), faded(colour::page, 0), [&](Column& outer) {
      Column column{inner.x, outer.y, inner.width};
      ui.phone ? drawPhone(ui, column, body.height) : drawDesktop(ui, column, body.height);
      outer.y = column.y;
    });
    // Always there, since a region that arrives with its text is often not spoken.
    announce(ui, body, ui.spoken, "status");
  });
  drawSheets(ui);
  if (ui.showStage) {
    showStage();
  }
}

void Shell::drawSheets(Ui& ui) {
  // There is room for one sheet at a time, and a file that arrives may open one over another.
  const std::size_t before = ui.mirror.nodes().size();
  checker_.isOpen() ? checker_.drawSheet(ui) : screen_->drawSheets(ui);
  if (ui.mirror.nodes().size() > before) {
    help_.close();
    handout_.close();
    share_.close();
  }
  handout_.drawSheet(ui);
  share_.drawSheet(ui, *screen_);
  help_.draw(ui, screen_->names());
}

void Shell::drawTopBar(Ui& ui, Rect bar) {
  bar = bar.inset(marginOf(ui), 0);
  bar.cutLeft(4);
  const Rect mark = bar.cutLeft(22, 8).resized(22, 22);
  ui.paint.posed(mark.centre(), {.angle = -0.2F}, [&] { ui.paint.texture("die-5", mark); });
  if (ui.page.width < 350 || (ui.sideways && ui.page.width < 760)) {
    ui.mirror.add({.role = Role::Title, .rect = mark, .label = "Tapet"});
  } else {
    label(ui, bar.cutLeft(ui.phone ? 72 : 86), "Tapet", style::title.in(colour::gold), Align::Left, Role::Title);
  }

  const auto cutFor = [&](const std::string& text) {
    const float width = std::round(ui.paint.measure(text, style::detail)) + (ui.phone ? 18.0F : 28.0F);
    return bar.cutRight(width).resized(width, controlHeight);
  };
  const Rect languageRect = bar.cutRight(60).resized(60, controlHeight);
  const std::string shareLabel = ui.say("share.button");
  const Rect shareRect = cutFor(std::max(shareLabel, ui.say("page.copied"), isShorter));
  const Button rules{.id = "rules", .label = ui.say("page.rules"), .look = Look::Quiet};
  const Rect rulesRect = cutFor(rules.label);
  const Button keys{.id = "keys", .label = ui.say("page.keys_short"), .look = Look::Quiet};
  const bool roomForKeys = !ui.phone && ui.page.width >= 960;
  const Rect keysRect = roomForKeys ? cutFor(keys.label) : Rect();

  drawTabs(ui, hasTabsBelow(ui) ? Rect(ui.page).cutBottom(barHeight) : bar);
  // web/controls.js sends this for the ? key, whether or not the button shows.
  if (roomForKeys ? button(ui, keysRect, keys) : ui.mirror.take(keys.id, Action::Kind::Press).has_value()) {
    help_.openKeys();
  }
  if (button(ui, rulesRect, rules)) {
    help_.openRules();
  }
  share_.draw(ui, shareRect, *screen_);
  drawLanguages(ui, languageRect);
}

void Shell::drawLanguages(Ui& ui, Rect rect) {
  // Each language is named in itself, so that it can be found from any other.
  constexpr std::array initials{"CA", "ES", "EN"};
  Select list{.id = "language", .label = ui.say("page.language"), .chosen = static_cast<std::size_t>(language_)};
  list.shortLabel = initials.at(list.chosen);
  for (const Language language : languages) {
    list.options.push_back(Catalogue::in(language)("page.language_name"));
  }
  if (const auto picked = select(ui, rect, list)) {
    language_ = languages.at(*picked);
    host_.setAddressParameter("lang", codeOf(language_));
  }
}

void Shell::drawTabs(Ui& ui, Rect row) {
  const auto idOf = [](const Screen* screen) { return "tab-" + std::string(screen->names().address); };
  for (Screen* screen : screens_) {
    if (ui.mirror.take(idOf(screen), Action::Kind::Press)) {
      goTo(*screen);
    }
  }
  const bool below = hasTabsBelow(ui);
  if (below) {
    ui.paint.fill(row, colour::panel);
    ui.paint.fill(Rect(row).cutTop(1), colour::control);
  }
  const float share = row.width / toFloat(screens_.size());
  ui.mirror.within(
      {.id = "tabs", .role = Role::Tabs, .rect = row, .label = ui.say("page.exercises")}, [&](Node& /*node*/) {
        for (const Screen* screen : screens_) {
          const std::string title = ui.say(screen->names().titleKey);
          const float textWidth = ui.paint.measure(title, style::strong);
          const Rect tab = row.cutLeft(below ? share : std::min(share, std::round(textWidth) + 48)).inset(2, 4);
          const bool on = screen == screen_;
          const TextStyle chosen = style::strong.in(below ? colour::gold : colour::text);
          const bool fits = ui.paint.text(tab, title, on ? chosen : style::body.in(colour::muted), Align::Centre);
          if (on) {
            ui.paint.fill(Rect::around({tab.centre().x, below ? tab.y - 3 : tab.bottom() - 5}, textWidth + 16, 3),
                          colour::gold, 1.5F);
          }
          ui.mirror.add({.id = idOf(screen), .role = Role::Tab, .rect = tab, .label = title, .on = on, .cut = !fits});
        }
      });
}

void Shell::drawDesktop(Ui& ui, Column& column, float room) {
  // When a banner leaves less than this, the whole body scrolls.
  constexpr float lowest = 460;
  Rect area = column.take(std::max(room, lowest));
  area.cutBottom(16);
  const Rect panel = area.cutRight(std::round(std::clamp(area.width * 0.26F, 288.0F, 400.0F)), 16);
  const Rect actions = area.cutBottom(controlHeight, 16);
  screen_->drawStage(ui, area);
  screen_->drawActions(ui, actions);

  ui.paint.fill(panel, colour::panel, panelRadius);
  Rect scrolled = panel.inset(2, 4);
  const Rect foot = scrolled.cutBottom(screen_->checking() ? controlHeight + 20 : 0);
  panel_.draw(ui, scrolled, ui.say("page.panel"), colour::panel, [&](Column& outer) {
    Column inner{panel.x + panelPadding, outer.y, panel.width - 2 * panelPadding};
    drawPanel(ui, inner);
    outer.y = inner.y + 4;
  });
  if (screen_->checking()) {
    checker_.drawButton(ui, {panel.x + panelPadding, foot.y + 8, panel.width - 2 * panelPadding, controlHeight},
                        *screen_);
  }
}

void Shell::drawPhone(Ui& ui, Column& column, float room) {
  room -= controlHeight + 16;
  // A little of the panel shows under the stage, or nobody would know that it is there.
  const float stageHeight = std::round(ui.sideways ? std::max(room - 12, 232.0F) : screen_->phoneStageHeight(room));
  screen_->drawStage(ui, column.take(stageHeight, 8));
  screen_->drawActions(ui, column.take(controlHeight, 8));

  ui.paint.fill({column.x, column.y, column.width, phonePanelHeight_}, colour::panel, panelRadius);
  Column inner{column.x + panelPadding, column.y, column.width - 2 * panelPadding};
  if (screen_->checking()) {
    inner.take(12);
    checker_.drawButton(ui, inner.take(controlHeight), *screen_);
  }
  drawPanel(ui, inner);
  const float height = std::round(inner.y - column.y) + 8;
  if (std::exchange(phonePanelHeight_, height) != height) {
    ui.clock.redraw();
  }
  column.take(height, 8);
}

void Shell::drawPanel(Ui& ui, Column& column) {
  screen_->drawPanel(ui, column);
  // The exercises that can be checked are the ones that come with files.
  if (screen_->checking()) {
    handout_.drawButton(ui, column);
  }
}

}  // namespace tapet::ui
