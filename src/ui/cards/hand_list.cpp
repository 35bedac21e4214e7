#include "ui/cards/hand_list.hpp"

#include "report/cards_report.hpp"
#include "ui/widgets/baize.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {
namespace {

constexpr float rowHeight = 26;

Colour colourOf(cards::Money net) {
  if (net == 0) {
    return colour::muted;
  }
  return net > 0 ? colour::win : colour::loss;
}

}  // namespace

void drawHandList(Ui& ui, Column& column, Scroller& scroller, const cards::Game& game, std::size_t mostRows) {
  const std::size_t count = game.finished.size();
  // The scroll bar goes in the margin.
  const Rect rows = column.take(toFloat(std::min(count, mostRows)) * rowHeight, 6).inset(-12, 0);
  scroller.drawRows(ui, rows, ui.say("cards.hands"), count, rowHeight, [&](Rect row, std::size_t i) {
    const cards::HandView& hand = game.finished[i];
    Column line = Column::in(row.inset(12, 0));
    fact(ui, line, std::to_string(i + 1) + ".  " + report::outcomeInBrief(ui.say, hand),
         ui.say.change(hand.outcome.net), colourOf(hand.outcome.net));
  });
  ui.paint.fill(column.take(1, 6), colour::control);
  fact(ui, column, ui.say("cards.total"), ui.say.change(game.net()), colourOf(game.net()));
}

void drawClosingList(Ui& ui, Rect stage, Scroller& scroller, const cards::Game& game) {
  drawBaize(ui.paint, stage);
  const std::string total = report::totalMessage(ui.say, game.setup.name, game.net(), game.balance);
  const TextStyle totalStyle = style::strong.in(game.net() == 0 ? colour::text : colourOf(game.net()));
  constexpr float padding = 24;
  const float width = std::min(stage.width - 40, 480.0F);
  const float totalHeight = paragraphHeight(ui, total, totalStyle, width - 2 * padding);
  const float fixedHeight = 2 * padding + 44 + 39 + 12 + totalHeight;
  const auto mostRows = static_cast<std::size_t>(std::max(1.0F, (stage.height - 48 - fixedHeight) / rowHeight));

  const Rect board = stage.resized(width, fixedHeight + toFloat(std::min(game.finished.size(), mostRows)) * rowHeight);
  ui.paint.fill(board, faded(colour::page, 0.9F), panelRadius);
  Column column = Column::in(board.inset(padding));
  label(ui, column.take(32, 12), ui.say("cards.closing_list"), style::title, Align::Centre, Role::Heading);
  drawHandList(ui, column, scroller, game, mostRows);
  column.take(12);
  const Rect foot = column.take(totalHeight);
  drawParagraph(ui, foot, total, totalStyle, Align::Centre);
  announce(ui, foot, total);
}

}  // namespace tapet::ui
