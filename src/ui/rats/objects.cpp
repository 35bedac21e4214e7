#include "ui/rats/objects.hpp"

#include <numbers>
#include <vector>

#include "report/rats_report.hpp"
#include "ui/draw/icons.hpp"
#include "ui/rats/routes.hpp"

namespace tapet::ui {
namespace {

using rats::Cell;
using rats::Index;

constexpr Colour catColour = rgb(0xf08a3c);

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
  const rats::Move heading = playback.headingOf(rat);
  const float quarterTurns = toFloat(std::string_view(">v<^").find(static_cast<char>(heading)));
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
    const bool sideways = heading == rats::Move::Left || heading == rats::Move::Right;
    const float below = box.height * (sideways ? 0.27F : 0.5F) + 9;
    Rect tag = Rect::around({box.centre().x, box.centre().y + below},
                            std::min(ui.paint.measure(name, style), 140.0F) + 12, 18);
    tag.y = tag.bottom() > camera.view.bottom() ? tag.y - 2 * below : tag.y;
    tag.x = std::max(camera.view.x, std::min(tag.x, camera.view.right() - tag.width));
    ui.paint.fill(tag, faded(colour::page, 0.8F), 9);
    ui.paint.text(tag.inset(5, 0), name, style, Align::Centre);
  }
}

void drawSprites(Ui& ui, const Camera& camera, const Playback& playback, std::optional<Index> followed) {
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

}  // namespace

void drawObjects(Ui& ui, const Camera& camera, const Playback& playback, std::optional<Index> followed) {
  if (camera.isFar() || isTooCrowdedToDraw(camera, playback)) {
    drawDots(ui.paint, camera, playback);
  } else {
    drawReach(ui.paint, camera, playback);
    drawSprites(ui, camera, playback, followed);
  }
}

}  // namespace tapet::ui
