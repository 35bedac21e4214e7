// The layout around every screen: a top bar, the stage (the main picture), a side panel and a row of actions.
// On a phone the panel goes under the stage, and unless it is held sideways the tabs go to the bottom.
#pragma once

#include "ui/check/checker.hpp"
#include "ui/shell/handout_sheet.hpp"
#include "ui/shell/help_sheet.hpp"
#include "ui/shell/recent_sheet.hpp"
#include "ui/shell/share_button.hpp"
#include "ui/widgets/scroller.hpp"
#include "ui/workspace/workspace.hpp"

namespace tapet::ui {

class Shell {
 public:
  /// Narrower or lower pages get the phone layout.
  static constexpr Point smallestDesktop{820, 520};

  explicit Shell(Notices& notices) : notices_(notices) {}

  [[nodiscard]] checker::Checker& checker() { return checker_; }
  [[nodiscard]] ShareButton& shareButton() { return share_; }

  void follow(const WorkspaceEvent& event, const OpenExercise& current);
  void showStage() { body_.jumpTo(0); }
  void closeSheets();

  void draw(Ui& ui);

 private:
  void drawTopBar(Ui& ui, Rect bar);
  void drawDesktop(Ui& ui, Column& column, float room);
  void drawPhone(Ui& ui, Column& column, float room);
  void drawPanel(Ui& ui, Column& column);
  void drawSheets(Ui& ui);

  void closeOwnSheets();

  Notices& notices_;
  LoadingBar loadingBar_;
  Scroller body_{"body"};
  Scroller panel_{"panel"};
  HelpSheet help_;
  ShareButton share_;
  RecentSheet recent_;
  checker::Checker checker_;
  HandoutSheet handout_;
  /// As measured in the last frame: the panel is painted before its content.
  float phonePanelHeight_ = 0;
};

}  // namespace tapet::ui
