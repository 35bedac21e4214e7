#include "exercises/cards/screen/balance_chart.hpp"

#include "ui/widgets/chart.hpp"

namespace tapet::cards::screen {

void drawBalanceChart(Ui& ui, Rect rect, const Review& review) {
  const Money start = review.hands.front().hand.conditions.balance;
  std::vector<Money> balances{start};
  std::vector<double> withoutLuck{static_cast<double>(start)};
  for (const ReviewedHand& reviewed : review.hands) {
    balances.push_back(reviewed.hand.balanceAfter());
    withoutLuck.push_back(withoutLuck.back() + reviewed.play.approximate());
  }
  const auto [lowest, highest] = std::ranges::minmax(balances);
  const auto [lowestExpected, highestExpected] = std::ranges::minmax(withoutLuck);
  const auto hands = static_cast<double>(review.hands.size());

  Chart chart{
      .across = wholeAxis(ui, ui.say("cards.hands"), 0, hands, rect.width < 400 ? 5 : 10),
      .up = wholeAxis(ui, ui.say("cards.balance"), std::min(static_cast<double>(lowest), lowestExpected),
                      std::max(static_cast<double>(highest), highestExpected), rect.height < 200 ? 3 : 6),
      .keys = {{ui.say("review.actual"), colour::data, Chart::Key::Mark::Line},
               {ui.say("review.without_luck"), colour::gold, Chart::Key::Mark::Dashes}},
      .description = ui.say("review.balance_chart",
                            {{"start", start}, {"lowest", lowest}, {"highest", highest}, {"end", balances.back()}})};
  chart.across.to = hands;
  std::erase_if(chart.across.ticks, [&](const Axis::Tick& tick) { return tick.at > hands; });

  drawChart(ui, rect, chart, [&](const Plot& plot) {
    std::vector<Point> curve;
    for (std::size_t i = 0; i < balances.size(); ++i) {
      const auto hand = static_cast<double>(i);
      curve.push_back(plot.at(hand, static_cast<double>(balances[i])));
      if (i > 0) {
        ui.paint.dashes(plot.at(hand - 1, withoutLuck[i - 1]), plot.at(hand, withoutLuck[i]), colour::gold, 1.5F, 7);
      }
    }
    ui.paint.line(curve, colour::data, 2);
    if (plot.area.width / toFloat(hands) >= 12) {
      std::ranges::for_each(curve, [&](Point point) { ui.paint.disc(point, 3, colour::data); });
    }
  });
}

}  // namespace tapet::cards::screen
