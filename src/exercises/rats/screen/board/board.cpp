#include "exercises/rats/screen/board/board.hpp"

#include "exercises/rats/screen/board/density_map.hpp"
#include "exercises/rats/screen/board/grid.hpp"
#include "exercises/rats/screen/board/objects.hpp"
#include "exercises/rats/screen/board/routes.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {
namespace {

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

void drawRings(Painter& paint, const Camera& camera, std::span<const rats::Cell> cells) {
  for (const rats::Cell cell : cells) {
    if (camera.sees(Spot::of(cell))) {
      const float side = std::max(10.0F, toFloat(camera.cell) * 1.2F);
      paint.outline(Rect::around(camera.project(Spot::of(cell)), side, side), colour::gold, side / 2, 3);
    }
  }
}

}  // namespace

bool Board::draw(Ui& ui, Rect stage, const BoardView& view) {
  ui.paint.fill(stage, colour::panel, panelRadius);
  // The floor holds still under a drag, or it would grow for as long as the pointer is at its edge.
  if (view.editor == nullptr || !dragging_) {
    floor_ = view.editor != nullptr ? view.editor->floorAround(view.playback.floor()) : view.playback.floor();
  }
  const float margin = ui.phone ? 8 : 24;
  Rect foot = stage.cutBottom(controlHeight + 8).inset(4);
  const float axisWidth = std::max(ui.paint.measure(std::to_string(floor_.first.y), style::hint),
                                   ui.paint.measure(std::to_string(floor_.last.y), style::hint));
  stage.cutLeft(axisWidth + 8 + margin * 0.6F);
  stage.cutRight(margin);
  stage.cutTop(24 + margin / 2);
  camera_.view = stage;
  // The legend's room is kept for as long as it could be needed, so that a zoom does not shift the view.
  const rats::Factory& factory = view.playback.factory();
  const bool large = camera_.smallestCell(floor_) < Camera::smallestDrawnCell ||
                     factory.rats.size() + factory.cats.size() + factory.cheeses.size() > mostDrawings;
  const Rect legend = large ? stage.cutBottom(18, 8) : Rect();
  camera_.view = stage;
  if (fitted_) {
    camera_.fit(floor_);
  }
  followPointer(ui, view);
  followKeys(ui, view);

  drawFloor(ui, view, {foot.x + 12, legend.y, legend.right() - foot.x - 12, legend.height});
  ui.mirror.add(
      {.id = mapId,
       .role = Role::Map,
       .rect = stage,
       .label = ui.say(
           view.editor != nullptr ? "edit.floor" : "rats.floor",
           {{"rats", factory.rats.size()}, {"cats", factory.cats.size()}, {"cheeses", factory.cheeses.size()}})});
  const bool edit = drawButtons(ui, foot, view.editor != nullptr);
  foot.cutLeft(12);
  drawParagraph(ui, foot, view.tally, style::hint);
  return edit;
}

void Board::drawFloor(Ui& ui, const BoardView& view, Rect legend) {
  const Playback& playback = view.playback;
  auto followed = view.editor != nullptr ? view.editor->selectedRat() : followed_;
  // An edit may have removed it, or added one that the playback does not have yet.
  followed = followed < playback.factory().rats.size() ? followed : std::nullopt;
  const auto objects = findDrawable(camera_, playback);
  drawAxes(ui.paint, camera_, floor_);
  // From afar, a square on the very edge would be cut away.
  ui.paint.clipped(camera_.view.inset(camera_.isFar() ? -4 : 0), [&] {
    drawTiles(ui.paint, camera_, floor_, objects.has_value());
    if (!objects) {
      drawDensityMap(ui.paint, camera_, playback);
    }
    drawRoutes(ui.paint, camera_, playback, followed);
    if (view.editor != nullptr) {
      view.editor->drawCursor(ui, camera_);
    }
    if (objects) {
      drawObjects(ui, camera_, playback, *objects, followed);
    }
    drawRings(ui.paint, camera_, view.newCats);
  });
  if (legend.height > 0 && !objects) {
    drawDensityLegend(ui, legend, camera_);
  }
}

void Board::followPointer(Ui& ui, const BoardView& view) {
  const Point corner = camera_.view.topLeft();
  Editor* const editor = view.editor;
  while (const auto grab = ui.mirror.take(mapId, Action::Kind::Grab)) {
    const auto cell = camera_.cellAt(corner + grab->point, floor_);
    dragging_ = editor != nullptr && cell && editor->grab(*cell) ? std::optional(corner + grab->point) : std::nullopt;
  }
  while (const auto pinch = ui.mirror.take(mapId, Action::Kind::Zoom)) {
    dragging_.reset();
    zoom(pinch->number, corner + pinch->point);
  }
  while (const auto move = ui.mirror.take(mapId, Action::Kind::Pan)) {
    if (editor != nullptr && dragging_) {
      *dragging_ += move->point;
      editor->dragTo(camera_.nearestCell(*dragging_, floor_));
    } else {
      pan(move->point);
    }
  }
  while (ui.mirror.take(mapId, Action::Kind::Release)) {
    dragging_.reset();
  }
  while (const auto tap = ui.mirror.take(mapId, Action::Kind::Tap)) {
    if (editor == nullptr) {
      const auto tapped = ratNear(camera_, view.playback, corner + tap->point);
      followed_ = tapped == followed_ ? std::nullopt : tapped;
    } else if (const auto cell = camera_.cellAt(corner + tap->point, floor_)) {
      editor->tap(*cell);
    }
  }
}

void Board::followKeys(Ui& ui, const BoardView& view) {
  Editor* const editor = view.editor;
  constexpr float stride = 48;
  while (const auto key = ui.mirror.take(mapId, Action::Kind::Key)) {
    if (key->text == "+" || key->text == "=" || key->text == "-") {
      zoom(key->text == "-" ? 0.8 : 1.25, camera_.view.centre());
    } else if (editor != nullptr) {
      editor->pressKey(key->text);
      if (const Spot cursor = Spot::of(editor->cursor()); !fitted_ && !camera_.seesWhole(cursor)) {
        camera_.centre = cursor;
      }
    } else if (const auto move = moveOfKey(key->text)) {
      const rats::Cell way = step({}, *move);
      pan(Point(toFloat(way.x), toFloat(way.y)) * -stride);
    } else if (key->text == "Enter" || key->text == " ") {
      const rats::Index next = followed_ ? *followed_ + 1 : 0;
      followed_ = next < view.playback.factory().rats.size() ? std::optional(next) : std::nullopt;
    }
  }
}

bool Board::drawButtons(Ui& ui, Rect& foot, bool editing) {
  constexpr double notch = 1.5;
  Rect row = foot.cutRight(buttonsWidth - (editing ? 56.0F : 0.0F));
  const bool edit =
      !editing && button(ui, row.cutLeft(56), {.id = "edit", .label = ui.say("edit.start"), .look = Look::Quiet});
  if (button(ui, row.cutLeft(56), {.id = "fit", .label = ui.say("rats.fit"), .look = Look::Quiet})) {
    fitted_ = true;
  }
  if (button(ui, row.cutLeft(controlHeight), {"zoom-out", ui.say("rats.zoom_out"), Look::Quiet, Icon::Minus})) {
    zoom(1 / notch, camera_.view.centre());
  }
  if (button(ui, row, {"zoom-in", ui.say("rats.zoom_in"), Look::Quiet, Icon::Plus})) {
    zoom(notch, camera_.view.centre());
  }
  return edit;
}

void Board::zoom(double factor, Point pivot) {
  camera_.zoom(factor, pivot, floor_);
  fitted_ = false;
}

void Board::pan(Point by) {
  camera_.pan(by, floor_);
  fitted_ = false;
}

}  // namespace tapet::ui
