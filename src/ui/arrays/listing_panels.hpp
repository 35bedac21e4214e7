// The arrays stage: one panel of numbered cells for each listing. They scroll sideways together.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "arrays/listings.hpp"
#include "ui/arrays/strip.hpp"
#include "ui/widgets/scroller.hpp"

namespace tapet::ui {

class ListingPanels {
 public:
  /// The height with which `count` listings need no scrolling.
  [[nodiscard]] float heightFor(std::size_t count) const;

  /// For new data.
  void reset();
  void reveal(std::size_t position) { strip_.reveal(position); }
  void showLast() { scroller_.jumpToEnd(); }

  /// `selected` is a position of the input, outlined wherever its value goes. A tap changes it.
  void draw(Ui& ui, Rect stage, const arrays::Listings& listings, std::span<const arrays::Operation> operations,
            std::size_t& selected);

 private:
  struct Listing {
    const arrays::Listings& listings;
    const arrays::Operation& operation;
    std::size_t index;
  };

  /// A list that scrolls needs room for its overview too.
  [[nodiscard]] float lowestChart() const;
  void drawTitle(Ui& ui, Rect row, const Listing& listing);
  void drawChart(Ui& ui, Rect area, const arrays::Listings& listings);
  void drawCells(Ui& ui, Rect row, const Listing& listing, std::size_t& selected);

  Strip strip_;
  Scroller scroller_{"listings"};
  std::size_t copied_ = 0;
  Time copiedAt_ = longAgo;
};

}  // namespace tapet::ui
