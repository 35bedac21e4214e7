#include "ui/arrays/listing_panels.hpp"

#include <array>

#include "report/arrays_report.hpp"
#include "ui/arrays/bar_chart.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {
namespace {

constexpr float titleHeight = 32;
constexpr float cellHeight = 42;
constexpr float panelHeight = titleHeight + cellHeight + 8;
constexpr float panelGap = 8;
constexpr TextStyle positionStyle{10, Weight::Regular, faded(colour::text, 0.62F)};

TextStyle valueStyle(const Ui& ui) {
  return ui.phone ? style::hint.in(colour::text) : style::body;
}

Colour colourOf(arrays::Group group) {
  // In the order of the groups: none, low, high, even, odd.
  constexpr std::array colours{colour::control, rgb(0x1f4468), rgb(0x7a4c1a), rgb(0x1d5745), rgb(0x52397a)};
  return colours.at(static_cast<std::size_t>(group));
}

/// Wide enough for the values, judging by a sample so that a long list costs no more than a short one.
float narrowestCell(const Ui& ui, const arrays::Listings& listings, std::span<const arrays::Operation> operations) {
  constexpr std::size_t sampled = 200;
  std::string longest;
  const auto consider = [&](Decimal value) {
    const std::string text = value.toString();
    longest = text.size() > longest.size() ? text : longest;
  };
  for (std::size_t position = 0; position < listings.size(); position += 1 + listings.size() / sampled) {
    consider(listings.input()[position]);
  }
  consider(listings.minimum());
  consider(listings.maximum());
  for (const arrays::Operation& operation : operations) {
    if (const auto* threshold = std::get_if<arrays::Threshold>(&operation)) {
      consider(threshold->low);
      consider(threshold->high);
    }
  }
  const float widest = std::max(ui.paint.measure(std::string(longest.size(), '0'), valueStyle(ui)),
                                ui.paint.measure(std::to_string(listings.size()), positionStyle));
  return widest + (ui.phone ? 2.0F : 12.0F);
}

}  // namespace

float ListingPanels::lowestChart() const {
  return strip_.scrolls() ? 132 : 96;
}

float ListingPanels::heightFor(std::size_t count) const {
  return toFloat(count) * (panelHeight + panelGap) - panelGap + lowestChart();
}

void ListingPanels::reset() {
  strip_.first = 0;
  scroller_.jumpTo(0);
}

void ListingPanels::draw(Ui& ui, Rect stage, const arrays::Listings& listings,
                         std::span<const arrays::Operation> operations, std::size_t& selected) {
  // The chart's scale takes the left margin, and every listing keeps it so that the cells line up.
  const float leftMargin = ui.phone ? 32 : 48;
  const float rightMargin = ui.phone ? 8 : 16;
  const bool scrolled = strip_.scrolls();
  strip_.count = listings.size();
  strip_.width = stage.width - leftMargin - rightMargin;
  const float room = strip_.width + Strip::gap;
  const float narrowest = narrowestCell(ui, listings, operations) + Strip::gap;
  const float cellsInView = std::clamp(std::floor(room / narrowest), 1.0F, toFloat(strip_.count));
  strip_.pitch = std::min(room / cellsInView, std::max(narrowest, 160.0F));
  strip_.scrollTo(strip_.first);
  if (strip_.scrolls() != scrolled) {
    // The shell has already set the stage's height, for a chart of the other kind.
    ui.clock.redraw();
  }

  const float spare = std::floor(std::max(0.0F, stage.height - heightFor(operations.size())));
  scroller_.draw(ui, stage, ui.say("arrays.listings"), colour::page, [&](Column& column) {
    for (std::size_t index = 0; index < operations.size(); ++index) {
      const Listing listing{.listings = listings, .operation = operations[index], .index = index};
      column.take(index == 0 ? 0 : panelGap);
      Rect panel = column.take(panelHeight + (index == 0 ? lowestChart() + spare : 0));
      ui.paint.fill(panel, colour::panel, panelRadius);
      panel.cutTop(index == 0 ? 6 : 0);
      drawTitle(ui, panel.cutTop(titleHeight), listing);
      panel.cutRight(rightMargin);
      panel.cutBottom(8);
      Rect cells = panel.cutBottom(cellHeight, 12);
      cells.cutLeft(leftMargin);
      if (index == 0) {
        drawChart(ui, panel, listings);
      }
      drawCells(ui, cells, listing, selected);
    }
  });
}

void ListingPanels::drawTitle(Ui& ui, Rect row, const Listing& listing) {
  const std::string title = ui.say(titleOf(listing.operation));
  const bool copied = copied_ == listing.index && ui.clock.before(copiedAt_ + 1.5);
  const Button copy{.id = "copy-" + std::to_string(listing.index),
                    .label = ui.say("arrays.copy_listing", {{"title", title}}),
                    .look = Look::Quiet,
                    .shortLabel = ui.say(copied ? "page.copied" : "page.copy")};
  const Rect copyRect = row.cutRight(72).resized(72, controlHeight);
  row.cutLeft(ui.phone ? 12 : 16);

  if (listing.index == 0) {
    const std::string mean = ui.say("arrays.mean_is", {{"mean", report::meanText(ui.say, listing.listings)}});
    Rect legend = row.cutRight(std::min(row.width * 0.5F, ui.paint.measure(mean, style::hint) + 32), 8);
    const Rect sample = legend.cutLeft(27, 5);
    ui.paint.dashes({sample.x, sample.centre().y}, {sample.right(), sample.centre().y}, colour::text, 1.5F, 9);
    ui.paint.text(legend, mean, style::hint);
  }
  label(ui, row, title, style::strong.sized(14), Align::Left, Role::Heading);
  if (button(ui, copyRect, copy)) {
    std::string text;
    report::printArray(ui.say, listing.listings, listing.operation, [&](std::string_view piece) { text += piece; });
    ui.host.copy(text);
    copied_ = listing.index;
    copiedAt_ = ui.clock.now();
  }
}

void ListingPanels::drawChart(Ui& ui, Rect area, const arrays::Listings& listings) {
  area.cutTop(6);
  Rect plot = area;
  const Rect axis = plot.cutLeft(area.width - strip_.width - 6, 6);
  if (strip_.scrolls()) {
    drawOverview(ui, plot.cutTop(std::clamp(plot.height * 0.25F, 24.0F, 40.0F), 12), listings, strip_);
  }
  drawBarChart(ui, plot, axis, listings, strip_);
}

void ListingPanels::drawCells(Ui& ui, Rect row, const Listing& listing, std::size_t& selected) {
  const std::string id = "cells-" + std::to_string(listing.index);
  while (const auto pan = ui.mirror.take(id, Action::Kind::Pan)) {
    strip_.scrollTo(strip_.first - pan->point.x / strip_.pitch);
  }
  while (const auto wheel = ui.mirror.take(id, Action::Kind::Scroll)) {
    strip_.scrollTo(strip_.first + wheel->number / strip_.pitch);
  }
  while (const auto tap = ui.mirror.take(id, Action::Kind::Tap)) {
    selected = listing.listings.at(listing.operation, strip_.positionAt(tap->point.x)).source;
  }

  std::string spoken;
  ui.paint.clipped(row, [&] {
    for (std::size_t position = strip_.begin(); position < strip_.end(); ++position) {
      const arrays::Cell cell = listing.listings.at(listing.operation, position);
      const std::string value = ui.say.number(cell.value);
      Rect box = strip_.cell(row, position);
      ui.paint.fill(box, colourOf(cell.group), 6);
      if (cell.source == selected) {
        ui.paint.outline(box, colour::gold, 6, 2);
      }
      box = box.inset(1, 4);
      ui.paint.text(box.cutBottom(12), std::to_string(position), positionStyle, Align::Centre);
      ui.paint.text(box, value, valueStyle(ui), Align::Centre);
      spoken += (spoken.empty() ? "" : " # ") + value;
    }
  });
  // The copy button reaches a little into the row.
  row.cutTop((controlHeight - titleHeight) / 2);
  const std::string range =
      strip_.scrolls() ? ui.say("arrays.overview", {{"first", strip_.begin()}, {"last", strip_.end() - 1}}) + ": " : "";
  ui.mirror.add({.id = id, .role = Role::Strip, .rect = row, .label = range + spoken});
}

}  // namespace tapet::ui
