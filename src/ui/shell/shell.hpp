// The frame around every screen: one top bar, one stage, one side panel and one row of actions.
// On a phone the panel goes under the stage, and the tabs go to the bottom.
#pragma once

#include <cstddef>
#include <vector>

#include "ui/check/checker.hpp"
#include "ui/screen.hpp"
#include "ui/shell/handout_sheet.hpp"
#include "ui/shell/notices.hpp"
#include "ui/widgets/scroller.hpp"
#include "ui/widgets/sheet.hpp"

namespace tapet::ui {

class Shell {
 public:
  /// Narrower pages get the phone layout.
  static constexpr float narrowestDesktop = 820;

  Shell(Host& host, std::vector<Screen*> screens, report::Language language, bool hidesKey);

  [[nodiscard]] const std::vector<Screen*>& screens() const { return screens_; }
  [[nodiscard]] Screen& screen() const { return *screen_; }
  [[nodiscard]] report::Language language() const { return language_; }
  [[nodiscard]] Checker& checker() { return checker_; }
  /// The screen that `?screen=` calls so, if any.
  [[nodiscard]] Screen* find(std::string_view address) const;
  void show(Screen& screen);
  void showStage() { body_.jumpTo(0); }

  void draw(Ui& ui, Notices& notices, Loader& loader);

 private:
  void drawTopBar(Ui& ui, Rect bar);
  void drawTabs(Ui& ui, Rect row);
  void drawDesktop(Ui& ui, Column& column, float room);
  void drawPhone(Ui& ui, Column& column, float room);
  void drawPanel(Ui& ui, Column& column);
  void drawRules(Ui& ui);

  Host& host_;
  std::vector<Screen*> screens_;
  Screen* screen_;
  report::Language language_;
  Scroller body_{"body"};
  Scroller panel_{"panel"};
  Sheet rules_;
  Checker checker_;
  HandoutSheet handout_;
  /// As measured in the last frame: the panel is painted before its content.
  float phonePanelHeight_ = 0;
};

}  // namespace tapet::ui
