// The frame around every screen: one top bar, one stage, one side panel and one row of actions.
// On a phone the panel goes under the stage, and unless it is held sideways the tabs go to the bottom.
#pragma once

#include <cstddef>
#include <functional>
#include <vector>

#include "ui/check/checker.hpp"
#include "ui/screen.hpp"
#include "ui/shell/handout_sheet.hpp"
#include "ui/shell/help_sheet.hpp"
#include "ui/shell/share_button.hpp"
#include "ui/widgets/scroller.hpp"

namespace tapet::ui {

class Shell {
 public:
  /// Narrower or lower pages get the phone layout.
  static constexpr Point smallestDesktop{820, 520};

  Shell(Host& host, std::vector<Screen*> screens, Language language, bool hidesKey);

  [[nodiscard]] const std::vector<Screen*>& screens() const { return screens_; }
  [[nodiscard]] Screen& screen() const { return *screen_; }
  [[nodiscard]] Language language() const { return language_; }
  [[nodiscard]] Checker& checker() { return checker_; }
  [[nodiscard]] ShareButton& shareButton() { return share_; }
  /// The screen that `?screen=` calls so, if any.
  [[nodiscard]] Screen* find(std::string_view address) const;
  void show(Screen& screen);
  /// The same, so that the browser's Back returns to the screen that is left.
  void goTo(Screen& screen);
  void showStage() { body_.jumpTo(0); }
  void closeSheets();

  /// `drawBanners` cuts what it needs off the top of the area under the bar.
  void draw(Ui& ui, const std::function<void(Rect&)>& drawBanners);

 private:
  void drawTopBar(Ui& ui, Rect bar);
  void drawLanguages(Ui& ui, Rect rect);
  void drawTabs(Ui& ui, Rect row);
  void drawDesktop(Ui& ui, Column& column, float room);
  void drawPhone(Ui& ui, Column& column, float room);
  void drawPanel(Ui& ui, Column& column);
  void drawSheets(Ui& ui);

  Host& host_;
  std::vector<Screen*> screens_;
  Screen* screen_;
  Language language_;
  Scroller body_{"body"};
  Scroller panel_{"panel"};
  HelpSheet help_;
  ShareButton share_;
  Checker checker_;
  HandoutSheet handout_;
  /// As measured in the last frame: the panel is painted before its content.
  float phonePanelHeight_ = 0;
};

}  // namespace tapet::ui
