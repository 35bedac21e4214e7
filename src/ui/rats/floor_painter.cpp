#include "ui/rats/floor_painter.hpp"

#include <array>
#include <numbers>
#include <vector>

#include "report/rats_report.hpp"
#include "ui/draw/icons.hpp"

namespace tapet::ui {
namespace {

using rats::Cell;
using rats::Index;

/// In smaller cells, a drawing would be a smudge.
constexpr double smallestDrawnCell = 9;
constexpr Colour tileColour = rgb(0x263037);
constexpr Colour catColour = rgb(0xf08a3c);

/// The cells of the floor that are in view.
CellRange cellsInView(const Camera& camera, CellRange floor) {
  const auto nearest = [&](Point point) {
    const Spot spot = camera.unproject(point);
    return Cell{static_cast<int>(std::clamp<double>(std::round(spot.x), floor.first.x, floor.last.x)),
                static_cast<int>(std::clamp<double>(std::round(spot.y), floor.first.y, floor.last.y))};
  };
  return {.first = nearest(camera.view.topLeft()), .last = nearest(camera.view.bottomRight())};
}

Rect rectOf(const Camera& camera, CellRange cells) {
  const Point from = camera.project({cells.first.x - 0.5, cells.first.y - 0.5});
  const Point to = camera.project({cells.last.x + 0.5, cells.last.y + 0.5});
  return {from.x, from.y, std::max(1.0F, to.x - from.x), std::max(1.0F, to.y - from.y)};
}

void drawTiles(Painter& paint, const Camera& camera, CellRange floor) {
  const CellRange cells = cellsInView(camera, floor);
  if (camera.cell < smallestDrawnCell) {
    paint.fill(rectOf(camera, cells), tileColour);
    return;
  }
  const bool large = camera.cell > 32;
  for (int y = cells.first.y; y <= cells.last.y; ++y) {
    for (int x = cells.first.x; x <= cells.last.x; ++x) {
      const Rect tile = camera.square(Spot::of({x, y}), 1).inset(large ? 1.5F : 0.5F);
      paint.fill(tile, (x % 2 == 0) == (y % 2 == 0) ? tileColour : rgb(0x232c32), large ? 6 : 0);
    }
  }
}

/// Routes run side by side in lanes, so that one does not hide another.
Spot inLane(Spot spot, Index rat) {
  constexpr std::array lanes{0.0, 0.07, -0.07, 0.14, -0.14};
  const double lane = lanes.at(rat % lanes.size());
  return {spot.x + lane, spot.y + lane};
}

/// Solid where the rat has been, and dashed where it is going.
void drawRoute(Painter& paint, const Camera& camera, const Playback& playback, Index rat, float past, float future) {
  const float thickness = std::clamp(toFloat(camera.cell) * 0.05F, 1.25F, 3.5F);
  const auto at = [&](Spot spot) { return camera.project(inLane(spot, rat)); };
  const Colour colour = colourOfRat(rat);
  const rats::Rat& route = playback.factory().rats[rat];
  paint.disc(at(Spot::of(route.start)), thickness * 1.6F, faded(colour, past));

  Cell cell = route.start;
  for (rats::Tick made = 0; made < playback.movesOf(rat); ++made) {
    const Spot from = Spot::of(cell);
    cell = step(cell, route.moves[made]);
    const Spot to = Spot::of(cell);
    if (!camera.sees(from) && !camera.sees(to)) {
      continue;
    }
    const double walked = std::clamp(playback.moment() - made, 0.0, 1.0);
    if (walked < 1) {
      paint.dashes(at(from), at(to), faded(colour, future), thickness, thickness * 3.5F);
    }
    if (walked > 0) {
      const Point end = at(from) + (at(to) - at(from)) * toFloat(walked);
      paint.line(at(from), end, faded(colour, past), thickness);
      paint.disc(end, thickness / 2, faded(colour, past * past));
    }
  }
}

void drawRoutes(Painter& paint, const Camera& camera, const Playback& playback, std::optional<Index> followed) {
  constexpr std::size_t mostMovesDrawn = 10'000;
  const std::size_t count = playback.factory().rats.size();
  const bool crowded = count > 12;
  for (Index rat = 0; rat < count && playback.totalMoves() <= mostMovesDrawn; ++rat) {
    if (!followed) {
      drawRoute(paint, camera, playback, rat, crowded ? 0.7F : 1, crowded ? 0.2F : 0.6F);
    } else if (rat != followed) {
      drawRoute(paint, camera, playback, rat, 0.16F, 0.08F);
    }
  }
  if (followed && playback.movesOf(*followed) <= mostMovesDrawn) {
    drawRoute(paint, camera, playback, *followed, 1, 0.9F);
  }
}

/// How much of its cell an object fills: all of a small one, and `whenLarge` of a large one.
float sideOf(const Camera& camera, float whenLarge) {
  return whenLarge * std::lerp(1.6F, 1.0F, std::clamp((toFloat(camera.cell) - 32) / 96, 0.0F, 1.0F));
}

void drawRat(Ui& ui, const Camera& camera, const Playback& playback, Index rat, bool named) {
  const bool caught = playback.isCaught(rat);
  Spot spot = inLane(playback.spotOf(rat), rat);
  // A caught rat lies at the cat's feet, where both can be seen.
  spot = caught ? Spot{spot.x + 0.24, spot.y + 0.3} : spot;
  const Rect box = camera.square(spot, sideOf(camera, caught ? 0.46F : 0.66F));
  const float quarterTurns = toFloat(std::string_view(">v<^").find(static_cast<char>(playback.headingOf(rat))));
  ui.paint.posed(box.centre(), {.angle = quarterTurns * std::numbers::pi_v<float> / 2, .opacity = caught ? 0.75F : 1},
                 [&] {
                   ui.paint.texture("rat-outline", box, colourOfRat(rat));
                   ui.paint.texture("rat", box);
                 });
  if (caught) {
    const float size = std::clamp(box.width / 36, 0.5F, 1.4F);
    ui.paint.posed(box.centre(), {.scale = {size, size}},
                   [&] { drawIcon(ui.paint, Icon::Cross, box.centre(), rgb(0xd92b1f)); });
  } else if (named) {
    const std::string name = report::nameOf(ui.say, playback.factory().rats[rat]);
    const TextStyle style{12, Weight::Bold, colourOfRat(rat)};
    Rect tag =
        Rect::around({box.centre().x, box.bottom() + 4}, std::min(ui.paint.measure(name, style), 140.0F) + 12, 18);
    tag.y = tag.bottom() > camera.view.bottom() ? box.y - 13 : tag.y;
    tag.x = std::max(camera.view.x, std::min(tag.x, camera.view.right() - tag.width));
    ui.paint.fill(tag, faded(colour::page, 0.8F), 9);
    ui.paint.text(tag.inset(5, 0), name, style, Align::Centre);
  }
}

void drawObjects(Ui& ui, const Camera& camera, const Playback& playback, std::optional<Index> followed) {
  const rats::Factory& factory = playback.factory();
  const bool roomForNames = camera.cell > 48 && factory.rats.size() <= 12;
  for (Index cheese = 0; cheese < factory.cheeses.size(); ++cheese) {
    if (const Spot spot = Spot::of(factory.cheeses[cheese]); camera.sees(spot)) {
      // An eaten cheese leaves a small ghost in the corner of its cell.
      const bool eaten = playback.isEaten(cheese);
      const Rect box =
          eaten ? camera.square({spot.x + 0.26, spot.y - 0.26}, 0.34F) : camera.square(spot, sideOf(camera, 0.5F));
      ui.paint.texture("cheese", box, faded(colour::white, eaten ? 0.28F : 1));
    }
  }
  for (const rats::Cat& cat : factory.cats) {
    if (camera.sees(Spot::of(cat.cell))) {
      ui.paint.texture("cat", camera.square(Spot::of(cat.cell), sideOf(camera, 0.68F)));
    }
  }
  for (Index rat = 0; rat < factory.rats.size(); ++rat) {
    if (camera.sees(playback.spotOf(rat))) {
      drawRat(ui, camera, playback, rat, followed ? rat == followed : roomForNames);
    }
  }
}

void drawReach(Painter& paint, const Camera& camera, const Playback& playback) {
  for (const rats::Cat& cat : playback.factory().cats) {
    for (const Cell cell : rats::guardedCells(cat.cell, playback.plague().options.reach)) {
      if (camera.sees(Spot::of(cell))) {
        paint.fill(camera.square(Spot::of(cell), 1).inset(1), faded(catColour, 0.13F), camera.cell > 32 ? 6 : 0);
      }
    }
  }
}

/// From far away each object is a dot. Only one is drawn in each few pixels, however many lie there.
void drawDots(Painter& paint, const Camera& camera, const Playback& playback) {
  const rats::Factory& factory = playback.factory();
  const bool few = factory.rats.size() + factory.cats.size() + factory.cheeses.size() < 500;
  const float side = few ? 7 : 4;
  const Rect view = camera.view;
  const auto columns = static_cast<std::size_t>(view.width / side) + 1;
  std::vector<bool> taken(columns * (static_cast<std::size_t>(view.height / side) + 1));
  const auto dot = [&](Spot spot, Colour colour) {
    const Point point = camera.project(spot) - view.topLeft();
    if (point.x < 0 || point.y < 0 || point.x > view.width || point.y > view.height) {
      return;
    }
    auto bin = taken[static_cast<std::size_t>(point.y / side) * columns + static_cast<std::size_t>(point.x / side)];
    if (!bin) {
      bin = true;
      paint.fill(Rect::around(point + view.topLeft(), side - 1, side - 1), colour);
    }
  };
  for (const rats::Cat& cat : factory.cats) {
    dot(Spot::of(cat.cell), catColour);
  }
  for (Index rat = 0; rat < factory.rats.size(); ++rat) {
    dot(playback.spotOf(rat), playback.isCaught(rat) ? colour::loss : colour::data);
  }
  for (Index cheese = 0; cheese < factory.cheeses.size(); ++cheese) {
    dot(Spot::of(factory.cheeses[cheese]), faded(rgb(0xf4c542), playback.isEaten(cheese) ? 0.15F : 1));
  }
}

bool isTooCrowdedToDraw(const Camera& camera, const Playback& playback) {
  constexpr std::ptrdiff_t mostDrawn = 5000;
  const rats::Factory& factory = playback.factory();
  const auto seen = [&](Cell cell) { return camera.sees(Spot::of(cell)); };
  auto count =
      std::ranges::count_if(factory.cheeses, seen) + std::ranges::count_if(factory.cats, seen, &rats::Cat::cell);
  for (Index rat = 0; rat < factory.rats.size() && count <= mostDrawn; ++rat) {
    count += camera.sees(playback.spotOf(rat)) ? 1 : 0;
  }
  return count > mostDrawn;
}

/// The smallest of 1, 2, 5, 10, 20… cells that is at least `pixels` long.
std::int64_t labelStep(const Camera& camera, float pixels) {
  for (std::int64_t power = 1;; power *= 10) {
    for (const std::int64_t factor : {1, 2, 5}) {
      if (static_cast<double>(factor * power) * camera.cell >= pixels) {
        return factor * power;
      }
    }
  }
}

}  // namespace

Colour colourOfRat(Index rat) {
  constexpr std::array colours{colour::data,  rgb(0xcf9bff), colour::win,   rgb(0xff8fb8),
                               rgb(0x5ee0e6), rgb(0xc3e06a), rgb(0xffb38a), rgb(0x9aa5ff)};
  return colours.at(rat % colours.size());
}

void drawAxes(Painter& paint, const Camera& camera, CellRange floor) {
  const TextStyle style = style::hint.sized(12);
  const CellRange cells = cellsInView(camera, floor);
  const Rect view = camera.view;
  const Rect shown = rectOf(camera, cells);
  const auto eachLabel = [&](int first, int last, float pixels, const auto& draw) {
    const std::int64_t step = labelStep(camera, pixels);
    for (std::int64_t value = first + ((step - first % step) % step); value <= last; value += step) {
      draw(static_cast<double>(value), std::to_string(value));
    }
  };
  const float widest =
      std::max(paint.measure(std::to_string(cells.first.x), style), paint.measure(std::to_string(cells.last.x), style));
  eachLabel(cells.first.x, cells.last.x, widest + 12, [&](double x, const std::string& text) {
    const Point centre(camera.project({x, 0}).x, std::max(view.y, shown.y) - 12);
    if (centre.x >= view.x && centre.x + widest / 2 <= view.right() + 8) {
      paint.text(Rect::around(centre, widest + 8, 16), text, style, Align::Centre);
    }
  });
  eachLabel(cells.first.y, cells.last.y, 20, [&](double y, const std::string& text) {
    const float centre = camera.project({0, y}).y;
    if (centre >= view.y && centre <= view.bottom()) {
      paint.text({std::max(view.x, shown.x) - 108, centre - 8, 100, 16}, text, style, Align::Right);
    }
  });
}

void drawFloor(Ui& ui, const Camera& camera, const Playback& playback, std::optional<Index> followed) {
  const bool drawn = camera.cell >= smallestDrawnCell && !isTooCrowdedToDraw(camera, playback);
  // A dot on the very edge would be cut in half.
  ui.paint.clipped(camera.view.inset(camera.cell < smallestDrawnCell ? -4 : 0), [&] {
    drawTiles(ui.paint, camera, playback.floor());
    if (drawn) {
      drawReach(ui.paint, camera, playback);
    }
    drawRoutes(ui.paint, camera, playback, followed);
    if (drawn) {
      drawObjects(ui, camera, playback, followed);
    } else {
      drawDots(ui.paint, camera, playback);
    }
  });
}

}  // namespace tapet::ui
