#pragma once

#include "report/catalogue.hpp"
#include "ui/clock.hpp"
#include "ui/draw/painter.hpp"
#include "ui/host.hpp"
#include "ui/mirror.hpp"

namespace tapet::ui {

/// What every widget is handed for one frame.
struct Ui {
  Painter& paint;
  Mirror& mirror;
  Clock& clock;
  Host& host;
  const report::Catalogue& say;
  Rect page;
  /// The panel is under the stage, and the tabs are at the bottom.
  bool phone = false;
  /// Set by a control in the panel whose result is on the stage, which may have scrolled away.
  bool showStage = false;
};

}  // namespace tapet::ui
