// The arrays stage: one panel of numbered cells for each listing. They scroll sideways together,
// except one that is being stepped through, which follows its own writing.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "exercises/arrays/rules/steps.hpp"
#include "exercises/arrays/screen/strip.hpp"
#include "ui/widgets/scroller.hpp"

namespace tapet::ui {

struct ListingsView {
  struct Stepping {
    std::size_t listing = 0;
    std::size_t number = 0;
    arrays::Step step;
  };

  const arrays::Listings& listings;
  std::span<const arrays::Operation> operations;
  /// A position of the input, outlined wherever its value goes.
  std::size_t selected = 0;
  std::optional<Stepping> stepping;
  /// Only the input has its values shown.
  bool hidesAnswers = false;
};

/// What the user did to the panels.
struct ListingsEvents {
  struct Tap {
    std::size_t listing = 0;
    std::size_t position = 0;
  };

  std::optional<Tap> tap;
  /// The listing whose button for stepping was pressed.
  std::optional<std::size_t> stepButton;
};

class ListingPanels {
 public:
  /// The height with which `count` listings need no scrolling.
  [[nodiscard]] float heightFor(std::size_t count) const;

  /// For new data.
  void reset();
  void reveal(std::size_t position) { strip_.reveal(position); }
  void showLast() { scroller_.jumpToEnd(); }

  ListingsEvents draw(Ui& ui, Rect stage, const ListingsView& view);

 private:
  struct Listing {
    const ListingsView& view;
    std::size_t index;
    ListingsEvents& events;

    [[nodiscard]] const arrays::Operation& operation() const { return view.operations[index]; }
    [[nodiscard]] bool stepped() const { return view.stepping && view.stepping->listing == index; }
    [[nodiscard]] bool hidden() const { return view.hidesAnswers && index > 0; }
  };

  /// A list that scrolls needs room for its overview too.
  [[nodiscard]] float lowestChart() const;
  void layOutStrips(Ui& ui, float width, const ListingsView& view);
  void drawPanel(Ui& ui, Rect panel, const Listing& listing);
  void drawTitle(Ui& ui, Rect row, const Listing& listing);
  void drawChart(Ui& ui, Rect area, const arrays::Listings& listings);
  void drawCells(Ui& ui, Rect row, const Listing& listing);

  Strip strip_;
  Strip steppedStrip_;
  /// The listing and the step that the strips have last followed.
  std::optional<std::pair<std::size_t, std::size_t>> followed_;
  Scroller scroller_{"listings"};
  std::size_t copied_ = 0;
  Time copiedAt_ = longAgo;
};

}  // namespace tapet::ui
