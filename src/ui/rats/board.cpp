#include "ui/rats/board.hpp"

#include "ui/rats/density_map.hpp"
#include "ui/rats/grid.hpp"
#include "ui/rats/objects.hpp"
#include "ui/rats/routes.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {
namespace {

constexpr const char* mapId = "floor";

std::optional<rats::Index> ratNear(const Camera& camera, const Playback& playback, Point point) {
  std::optional<rats::Index> nearest;
  float reach = std::max(20.0F, toFloat(camera.cell) * 0.6F);
  for (rats::Index rat = 0; rat < playback.factory().rats.size(); ++rat) {
    const Point away = camera.project(playback.spotOf(rat)) - point;
    if (const float distance = std::hypot(away.x, away.y); distance < reach) {
      reach = distance;
      nearest = rat;
    }
  }
  return nearest;
}

}  // namespace

void Board::draw(Ui& ui, Rect stage, const Playback& playback, const std::string& tally) {
  ui.paint.fill(stage, colour::panel, panelRadius);
  const CellRange floor = playback.floor();
  const float margin = ui.phone ? 8 : 24;
  Rect foot = stage.cutBottom(controlHeight + 8).inset(4);
  const float axisWidth = std::max(ui.paint.measure(std::to_string(floor.first.y), style::hint),
                                   ui.paint.measure(std::to_string(floor.last.y), style::hint));
  stage.cutLeft(axisWidth + 8 + margin * 0.6F);
  stage.cutRight(margin);
  stage.cutTop(24 + margin / 2);
  camera_.view = stage;
  // The legend's room is kept for as long as it could be needed, so that a zoom does not shift the view.
  const rats::Factory& factory = playback.factory();
  const bool large = camera_.smallestCell(floor) < Camera::smallestDrawnCell ||
                     factory.rats.size() + factory.cats.size() + factory.cheeses.size() > mostDrawings;
  const Rect legend = large ? stage.cutBottom(18, 8) : Rect();
  camera_.view = stage;
  if (fitted_) {
    camera_.fit(floor);
  }
  followGestures(ui, playback);

  const auto objects = findDrawable(camera_, playback);
  drawAxes(ui.paint, camera_, floor);
  // From afar, a square on the very edge would be cut away.
  ui.paint.clipped(stage.inset(camera_.isFar() ? -4 : 0), [&] {
    drawTiles(ui.paint, camera_, floor, objects.has_value());
    if (!objects) {
      drawDensityMap(ui.paint, camera_, playback);
    }
    drawRoutes(ui.paint, camera_, playback, followed_);
    if (objects) {
      drawObjects(ui, camera_, playback, *objects, followed_);
    }
  });
  if (large && !objects) {
    drawDensityLegend(ui, {foot.x + 12, legend.y, legend.right() - foot.x - 12, legend.height}, camera_);
  }
  ui.mirror.add({.id = mapId,
                 .role = Role::Map,
                 .rect = stage,
                 .label = ui.say("rats.floor", {{"rats", factory.rats.size()},
                                                {"cats", factory.cats.size()},
                                                {"cheeses", factory.cheeses.size()}})});
  drawZoomButtons(ui, foot, floor);
  foot.cutLeft(12);
  drawParagraph(ui, foot, tally, style::hint);
}

void Board::followGestures(Ui& ui, const Playback& playback) {
  const Point corner = camera_.view.topLeft();
  while (const auto pan = ui.mirror.take(mapId, Action::Kind::Pan)) {
    camera_.pan(pan->point, playback.floor());
    fitted_ = false;
  }
  while (const auto pinch = ui.mirror.take(mapId, Action::Kind::Zoom)) {
    zoom(pinch->number, corner + pinch->point, playback.floor());
  }
  while (const auto tap = ui.mirror.take(mapId, Action::Kind::Tap)) {
    const auto tapped = ratNear(camera_, playback, corner + tap->point);
    followed_ = tapped == followed_ ? std::nullopt : tapped;
  }
}

void Board::drawZoomButtons(Ui& ui, Rect& foot, CellRange floor) {
  constexpr double notch = 1.5;
  Rect row = foot.cutRight(zoomButtonsWidth);
  if (button(ui, row.cutLeft(64), {.id = "fit", .label = ui.say("rats.fit"), .look = Look::Quiet})) {
    fitted_ = true;
  }
  if (button(ui, row.cutLeft(controlHeight), {"zoom-out", ui.say("rats.zoom_out"), Look::Quiet, Icon::Minus})) {
    zoom(1 / notch, camera_.view.centre(), floor);
  }
  if (button(ui, row, {"zoom-in", ui.say("rats.zoom_in"), Look::Quiet, Icon::Plus})) {
    zoom(notch, camera_.view.centre(), floor);
  }
}

void Board::zoom(double factor, Point pivot, CellRange floor) {
  camera_.zoom(factor, pivot, floor);
  fitted_ = false;
}

}  // namespace tapet::ui
