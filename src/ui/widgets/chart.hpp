// What every chart has: two labelled axes, a key, and a description for whoever cannot see it.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "ui/ui.hpp"

namespace tapet::ui {

struct Axis {
  struct Tick {
    double at = 0;
    std::string label;
  };

  std::string title;
  double from = 0;
  double to = 1;
  std::vector<Tick> ticks;
};

/// An axis that covers the range, with about `steps` steps between round whole numbers.
[[nodiscard]] Axis wholeAxis(const Ui& ui, std::string title, double lowest, double highest, int steps);

struct Chart {
  struct Key {
    enum class Mark : std::uint8_t { Line, Dashes, Block };

    std::string name;
    Colour colour = colour::data;
    Mark mark = Mark::Line;
  };

  Axis across;
  Axis up;
  std::vector<Key> keys;
  std::string description;
};

/// The part of a chart between its axes.
struct Plot {
  const Chart& chart;
  Rect area;

  [[nodiscard]] Point at(double across, double up) const;
};

void drawChart(Ui& ui, Rect rect, const Chart& chart, const std::function<void(const Plot&)>& content);

}  // namespace tapet::ui
