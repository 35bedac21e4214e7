#include "exercises/craps/screen/simulation_charts.hpp"

#include <array>
#include <cmath>

#include "base/report/figures.hpp"
#include "exercises/craps/report/odds.hpp"
#include "exercises/craps/rules/odds.hpp"
#include "ui/widgets/chart.hpp"

namespace tapet::craps::screen {
namespace {

using Mark = Chart::Key::Mark;

constexpr Colour bandColour = faded(colour::data, 0.2F);

Axis percentAxis(const Ui& ui, std::string title, double from, double to, std::initializer_list<double> ticks) {
  Axis axis{.title = std::move(title), .from = from, .to = to};
  for (const double at : ticks) {
    axis.ticks.push_back({at, percent(ui.say, at, 0)});
  }
  return axis;
}

/// The axis is logarithmic: its values are powers of ten.
Axis roundsAxis(const Ui& ui, std::int64_t rounds) {
  constexpr std::array prefixes{"", "k", "M", "G", "T"};
  Axis axis{.title = ui.say("simulation.rounds_played"), .from = 1};
  axis.to = std::max(2.0, std::log10(static_cast<double>(rounds)));
  const std::size_t step = axis.to > 6.5 ? 2 : 1;
  for (std::size_t power = step; static_cast<double>(power) < axis.to + 0.01; power += step) {
    axis.ticks.push_back({static_cast<double>(power), '1' + std::string(power % 3, '0') + prefixes.at(power / 3)});
  }
  return axis;
}

void drawUsualRates(Painter& paint, const Plot& plot) {
  const Axis& axis = plot.chart.across;
  const int strips = static_cast<int>(plot.area.width);
  for (int i = 0; i < strips; ++i) {
    const double power = std::lerp(axis.from, axis.to, (i + 0.5) / strips);
    const auto [low, high] = usualRates(std::pow(10.0, power));
    const float top = plot.at(power, high).y;
    paint.fill({plot.area.x + toFloat(i), top, 1, plot.at(power, low).y - top}, bandColour);
  }
}

}  // namespace

void drawRateChart(Ui& ui, Rect rect, const std::optional<Trace>& trace, std::int64_t rounds) {
  const double exact = exactOdds().win.approximate();
  const Chart chart{.across = roundsAxis(ui, rounds),
                    .up = percentAxis(ui, ui.say("simulation.win_rate"), 0.25, 0.75, {0.3, 0.4, 0.5, 0.6, 0.7}),
                    .keys = {{ui.say("simulation.simulated"), colour::data, Mark::Line},
                             {ui.say("simulation.exact"), colour::gold, Mark::Dashes},
                             {ui.say("simulation.usual"), bandColour, Mark::Block}},
                    .description = ui.say("simulation.rate_chart", {{"exact", percent(ui.say, exact, 2)}})};
  drawChart(ui, rect, chart, [&](const Plot& plot) {
    drawUsualRates(ui.paint, plot);
    std::vector<Point> curve;
    for (const auto [played, rate] : trace ? std::span(trace->marks()) : std::span<const Trace::Mark>()) {
      if (const double power = std::log10(static_cast<double>(played)); power >= chart.across.from) {
        curve.push_back(plot.at(power, rate));
      }
    }
    if (!curve.empty()) {
      ui.paint.line(curve, colour::data, 1.5F);
      ui.paint.disc(curve.back(), 3, colour::data);
    }
    ui.paint.dashes(plot.at(chart.across.from, exact), plot.at(chart.across.to, exact), colour::gold, 1, 6);
  });
}

void drawLengthChart(Ui& ui, Rect rect, const std::optional<Trace>& trace) {
  const std::vector<Fraction>& exact = exactOdds().lengths;
  const bool simulated = trace.has_value();
  std::vector<double> shares(exact.size());
  if (simulated) {
    std::ranges::transform(trace->tally().groupedLengths(), shares.begin(),
                           [&](std::int64_t count) { return trace->tally().perRound(count); });
  }

  Axis lengths{.title = ui.say("odds.mean_rolls"), .from = -0.5, .to = static_cast<double>(exact.size()) - 0.5};
  std::string spoken;
  for (std::size_t group = 0; group < exact.size(); ++group) {
    if (group % 3 == 0) {
      lengths.ticks.push_back({static_cast<double>(group), lengthName(group)});
    }
    const double share = simulated ? shares[group] : exact[group].approximate();
    spoken += (group == 0 ? "" : "; ") + lengthName(group) + ": " + percent(ui.say, share, 1);
  }
  const double top = std::max(0.4, std::ranges::max(shares));
  const Chart chart{.across = std::move(lengths),
                    .up = percentAxis(ui, ui.say("simulation.share"), 0, top, {0, 0.2, 0.4}),
                    .keys = {{ui.say("simulation.simulated"), colour::data, Mark::Block},
                             {ui.say("simulation.exact"), colour::gold, Mark::Line}},
                    .description = ui.say("simulation.lengths_chart", {{"shares", spoken}})};
  drawChart(ui, rect, chart, [&](const Plot& plot) {
    for (std::size_t group = 0; group < exact.size(); ++group) {
      const auto barTo = [&](double share) {
        const Point corner = plot.at(static_cast<double>(group) - 0.38, share);
        const Point opposite = plot.at(static_cast<double>(group) + 0.38, 0);
        return Rect{corner.x, corner.y, opposite.x - corner.x, opposite.y - corner.y};
      };
      const Rect expected = barTo(exact[group].approximate());
      ui.paint.fill(expected, faded(colour::gold, 0.14F));
      ui.paint.fill(barTo(shares[group]).inset(1, 0), colour::data);
      ui.paint.fill({expected.x, expected.y - 1, expected.width, 2}, colour::gold);
    }
  });
}

}  // namespace tapet::craps::screen
