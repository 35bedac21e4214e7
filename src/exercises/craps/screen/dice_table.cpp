#include "exercises/craps/screen/dice_table.hpp"

#include <array>
#include <cmath>

#include "exercises/craps/report/sentences.hpp"
#include "ui/widgets/felt.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::craps::screen {
namespace {

constexpr Time tumbleTime = 0.55;
constexpr float captionHeight = 32;
/// Under a roll, for its sum.
constexpr float footHeight = 26;

/// From one separator to the next.
float rollWidth(float die) {
  return std::round(die * 2.75F);
}

/// Above a row, for the corners of a die that is still turning.
float headroom(float die) {
  return std::round(die * 0.18F);
}

/// Where the two dice of a roll lie in its slot.
std::array<Rect, 2> diceIn(Rect slot, float die) {
  const float gap = std::round(die * 0.07F);
  return {Rect{slot.centre().x - gap - die, slot.y, die, die}, Rect{slot.centre().x + gap, slot.y, die, die}};
}

void drawSeparators(Painter& paint, Rect slot, float die) {
  for (const float x : {slot.x, slot.right()}) {
    paint.texture("separator", Rect::around({x, slot.y + die / 2}, std::max(6.0F, die * 0.13F), die * 1.1F));
  }
}

void drawDie(Painter& paint, Rect rect, int face, float settled, float restingAngle) {
  // While it tumbles it shows other faces. They are only for show: the result is already fixed.
  const float left = 1 - settled;
  const int shown = 1 + (face - 1 + 5 * static_cast<int>(left * 7)) % sides;
  const float bounce = 1 + 0.25F * left * std::abs(std::sin(left * 9));
  const Pose pose{.shift = Point(rect.width * 0.9F, rect.width * 0.6F) * left,
                  .angle = restingAngle + left * toFloat(4 + face),
                  .scale = {bounce, bounce},
                  .opacity = settled * 5};
  paint.posed(rect.centre(), pose, [&] {
    drawShadow(paint, rect);
    paint.texture("die-" + std::to_string(shown), rect);
  });
}

/// The exercise's `putDices`: one roll, with a separator before and after it.
void putDices(Ui& ui, Rect slot, float die, Roll roll, Time thrown, Colour sumColour, float tilt = 0) {
  const float settled = ui.clock.progress(thrown, tumbleTime);
  const auto [first, second] = diceIn(slot, die);
  ui.paint.posed({}, {.opacity = settled}, [&] {
    drawSeparators(ui.paint, slot, die);
    const TextStyle sum{die > 60 ? 18.0F : 14.0F, Weight::Bold, sumColour};
    ui.paint.text(Rect(slot).cutBottom(footHeight), std::to_string(roll.sum()), sum, Align::Centre);
  });
  drawDie(ui.paint, first, roll.first, settled, -tilt);
  drawDie(ui.paint, second, roll.second, settled, tilt * 0.7F);
  ui.mirror.add({.role = Role::Picture, .rect = slot, .label = describe(ui.say, roll)});
}

/// Roll `n` as two cells of the flat table, each over its position.
void putCells(Ui& ui, Rect slot, float die, const Series& series, std::size_t n) {
  drawSeparators(ui.paint, slot, die);
  for (std::size_t position = 2 * n; const Rect cell : diceIn(slot, die)) {
    const std::string value = std::to_string(series.dice[position]);
    ui.paint.fill(cell, faded(colour::feltShade, 0.75F), 6);
    ui.paint.text(cell, value, {std::max(15.0F, die * 0.42F), Weight::Bold}, Align::Centre);
    ui.paint.text({cell.x - 2, cell.bottom(), cell.width + 4, footHeight - 4}, '[' + std::to_string(position) + ']',
                  style::hint.in(colour::onFelt), Align::Centre);
    ui.mirror.add({.rect = cell, .label = '[' + std::to_string(position++) + "] = " + value});
  }
}

struct SeriesLayout {
  float die = 0;
  std::size_t perRow = 1;
};

/// The largest dice with which all the rolls fit; or the smallest, and then the series scrolls.
SeriesLayout layOutSeries(Rect area, std::size_t rolls, int largestDie) {
  constexpr int smallestDie = 28;
  for (int size = largestDie;; size -= 4) {
    const float die = toFloat(size);
    const auto perRow = static_cast<std::size_t>(std::max(1.0F, (area.width - 24) / rollWidth(die)));
    const std::size_t rows = (rolls + perRow - 1) / perRow;
    const bool fits = toFloat(rows) * (die + footHeight + 4) + headroom(die) <= area.height;
    // A single row reads best, and is worth a quarter of the size.
    if ((fits && (rows == 1 || 4 * size <= 3 * largestDie)) || size <= smallestDie) {
      return {.die = die, .perRow = perRow};
    }
  }
}

Colour colourOfLastSum(const Table& table) {
  if (!table.roundOver()) {
    return colour::onFelt;
  }
  return table.round.won() ? colour::gold : colour::loss;
}

}  // namespace

void DiceTable::throwDice(Time now, std::size_t first, std::size_t count) {
  thrown_ = now;
  firstThrown_ = first;
  interval_ = std::min(0.22, 1.5 / static_cast<double>(count));
  series_.jumpToEnd();
}

Time DiceTable::thrownAt(std::size_t roll) const {
  return roll < firstThrown_ ? longAgo : thrown_ + interval_ * static_cast<double>(roll - firstThrown_);
}

void DiceTable::draw(Ui& ui, Rect stage, const Table& table, bool flatTable) {
  drawFelt(ui.paint, stage);
  const Round& round = table.round;
  const bool roomy = stage.height > 600;
  Rect area = stage.inset(ui.phone ? 20 : 32, roomy ? 28 : 20);
  // On a very tall table, the dice and their message stay within one glance.
  area = area.resized(area.width, std::min(area.height, 840.0F));
  area.cutTop(roomy ? 12 : 10);
  // On a low table the points and the first roll go on the left, and the rest on the right.
  const bool low = isLowTable(stage);
  Rect left = low ? area.cutLeft(std::round(area.width * 0.42F), 16) : Rect();
  Rect& opening = low ? left : area;
  drawPoints(ui, opening.cutTop(roomy ? 56 : 44, roomy ? 20 : 6), table);
  const Rect foot = area.cutBottom(56, low ? 0 : 8);

  const float die = std::round(std::clamp(std::min(stage.height * 0.15F, stage.width * 0.21F), 56.0F, 144.0F));
  const float firstHeight = captionHeight + 8 + die + footHeight + 6;
  // With no series to come, the first roll has the table to itself.
  Rect first =
      round.point && !low ? area.cutTop(firstHeight, roomy ? 12 : 0) : opening.resized(opening.width, firstHeight);
  label(ui, first.cutTop(captionHeight, 8), ui.say("craps.first_roll"), style::caption, Align::Centre, Role::Heading);
  putDices(ui, first.resized(rollWidth(die) + 16, first.height), die, round.firstRoll, thrownAt(0),
           round.point ? colour::gold : colourOfLastSum(table), 0.09F);
  if (round.point) {
    label(ui, area.cutTop(captionHeight), ui.say("craps.series"), style::caption, Align::Centre, Role::Heading);
    writeLongPlay(ui, area, table, flatTable);
  }

  const std::string message =
      table.roundOver() ? closingMessage(ui.say, round) : ui.say("craps.point_is", {{"sum", round.firstRoll.sum()}});
  const Colour verdict = round.won() ? colour::win : colour::loss;
  const Time settledAt = thrownAt(table.roundOver() ? table.shown - 1 : 0) + tumbleTime * 0.6;
  drawMessageBox(ui, foot, message, table.roundOver() ? verdict : colour::text, settledAt);
  const Roll last = table.shown == 1 ? round.firstRoll : round.series.roll(table.shown - 2);
  ui.spoken = describe(ui.say, last) + ". " + message;
}

void DiceTable::drawPoints(Ui& ui, Rect row, const Table& table) const {
  constexpr std::array points{4, 5, 6, 8, 9, 10};
  const float width = std::floor(std::min(row.height * 1.45F, row.width / points.size()));
  const Rect boxes = row.resized(width * points.size(), row.height);
  const Colour chalk = faded(colour::onFelt, 0.4F);
  ui.paint.outline(boxes, chalk, 6);
  Rect rest = boxes;
  std::optional<Rect> marked;
  for (const int point : points) {
    const Rect box = rest.cutLeft(width);
    if (point != points.front()) {
      ui.paint.fill({box.x, box.y + 1, 1, box.height - 2}, chalk);
    }
    marked = point == table.round.point ? box : marked;
    ui.paint.text(box, std::to_string(point), {row.height * 0.4F, Weight::Bold}, Align::Centre);
  }
  if (!marked) {
    return;
  }
  const float shown = ui.clock.progress(thrownAt(0) + tumbleTime * 0.6, 0.3);
  const Rect puck = Rect::around({marked->right() - 8, marked->y + 1}, 32, 32);
  ui.paint.fill(marked->inset(1), faded(colour::gold, 0.24F * shown), 4);
  ui.paint.posed(puck.centre(), {.shift = {0, -12 * (1 - shown)}, .opacity = shown}, [&] {
    ui.paint.disc(puck.centre() + Point(0, 2), 15.5F, faded(colour::black, 0.3F));
    ui.paint.texture("puck", puck);
    ui.paint.text(puck, "ON", {10, Weight::Bold, colour::page}, Align::Centre);
  });
}

/// The exercise's `writeLongPlay`: the series so far, in rows.
void DiceTable::writeLongPlay(Ui& ui, Rect area, const Table& table, bool flatTable) {
  const std::size_t rolls = table.shown - 1;
  // Before its first roll, the series is an empty place for two dice.
  const std::size_t slots = std::max<std::size_t>(rolls, 1);
  const auto [die, perRow] = layOutSeries(area, slots, area.width < 500 ? 48 : 80);
  series_.draw(ui, area, ui.say("craps.series"), faded(colour::black, 0), [&](Column& column) {
    column.take(headroom(die));
    Rect row;
    for (std::size_t n = 0; n < slots; ++n) {
      if (n % perRow == 0) {
        row = column.take(die + footHeight, 4);
        row = row.resized(rollWidth(die) * toFloat(std::min(perRow, slots)), row.height);
      }
      const Rect slot = row.cutLeft(rollWidth(die));
      if (n == rolls) {
        for (const Rect place : diceIn(slot, die)) {
          ui.paint.outline(place, faded(colour::onFelt, 0.25F), die * 0.18F);
        }
      } else if (flatTable) {
        putCells(ui, slot, die, table.round.series, n);
      } else {
        const Colour sum = n + 1 == rolls ? colourOfLastSum(table) : colour::onFelt;
        putDices(ui, slot, die, table.round.series.roll(n), thrownAt(n + 1), sum);
      }
    }
  });
}

}  // namespace tapet::craps::screen
