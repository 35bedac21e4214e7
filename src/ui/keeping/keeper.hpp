// Keeps one screen's state in two places: the tab's copy is what a reload returns to, and the
// browser's is what the next visit starts from.
//
// Tabs and links share the browser's copy. So a tab writes over work there only if that is the work
// that it went on from. Otherwise it goes on apart, and lets the user choose between the two.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/keeping/shelves.hpp"
#include "ui/screen.hpp"

namespace tapet::ui {

class Keeper {
 public:
  Keeper(Shelves& shelves, Screen& screen) : shelves_(&shelves), screen_(&screen) {}

  [[nodiscard]] Screen& screen() const { return *screen_; }

  /// Gives the screen what was kept. `staged` says that the address asks for something else, which
  /// then comes before all but the tab's own copy.
  void resume(bool staged);
  /// Shows a link's state or a file's. False if a reload would not return to it.
  bool openShared(const saved::State& state);
  /// What the screen shows next does not follow from what was kept.
  void branchOff();
  /// Other data is about to take the screen's place. Edits can then be brought back, and so can typed
  /// data, unless it is the user's own that replaces it.
  void makeWay(bool forOwnData);

  /// Stores whatever has changed. True if a banner must come or go.
  bool keep();

  /// Cuts a banner off the top of `area` if there is something to bring back, or else if the screen is apart.
  void drawBanners(Ui& ui, Rect& area);

 private:
  [[nodiscard]] std::string_view name() const { return screen_->names().address; }
  [[nodiscard]] std::string displacedName() const { return std::string(name()) + "-displaced"; }
  bool show(const saved::State& state);
  void goOnFrom(std::string work);
  /// Looks whether the browser's copy holds other work than `own`, and than what this tab went on from.
  void lookForRival(const std::string& own);
  void publish(const saved::State& state);
  void setDisplaced(std::optional<saved::State> state);
  void drawChoice(Ui& ui, Rect& area);
  void drawDisplaced(Ui& ui, Rect& area);

  Shelves* shelves_;
  Screen* screen_;
  /// The state when it was last looked at; empty at first.
  std::string text_;
  /// The fingerprint of the work that this tab last read from the browser's copy, or wrote there.
  std::string base_;
  std::optional<saved::State> displaced_;
  bool hadWork_ = false;
  bool apart_ = false;
  bool dismissed_ = false;
};

}  // namespace tapet::ui
