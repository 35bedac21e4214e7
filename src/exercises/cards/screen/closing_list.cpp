#include "exercises/cards/screen/closing_list.hpp"

#include <cmath>

#include "base/report/figures.hpp"
#include "exercises/cards/report/json.hpp"
#include "exercises/cards/report/review.hpp"
#include "exercises/cards/report/sentences.hpp"
#include "exercises/cards/screen/balance_chart.hpp"
#include "exercises/cards/screen/hand_list.hpp"
#include "ui/widgets/baize.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/spreadsheet.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {
namespace {

constexpr float rowHeight = 52;

std::string choiceMadeAt(const Ui& ui, const cards::HandView& moment, const cards::HandView& next) {
  if (next.step == cards::Step::Over && next.outcome.ending == cards::Ending::PlayerFolded) {
    return ui.say("review.here_folded");
  }
  const cards::Money raised = moment.raise ? 0 : next.raise.value_or(0);
  return raised > 0 ? ui.say("review.here_raised", {{"amount", raised}}) : ui.say("review.here_went_on");
}

}  // namespace

ClosingList::ClosingList(cards::Setup setup, cards::Review review, std::optional<saved::Replay> replay)
    : setup_(std::move(setup)), review_(std::move(review)) {
  if (replay && replay->hand < review_.hands.size()) {
    auto moments = momentsOf(review_.hands[replay->hand].hand);
    const std::size_t moment = std::min(replay->moment, moments.size() - 1);
    replay_ = {.hand = replay->hand, .moments = std::move(moments), .moment = moment, .opener = primaryId};
  }
}

std::optional<saved::Replay> ClosingList::replayed() const {
  return replay_.transform([](const Replay& replay) { return saved::Replay{replay.hand, replay.moment}; });
}

void ClosingList::startReplay(Ui& ui, std::size_t hand, std::size_t moment, const std::string& opener) {
  replay_ = {.hand = hand,
             .moments = momentsOf(review_.hands[hand].hand),
             .moment = moment,
             .times = {.dealt = ui.clock.now(), .raised = ui.clock.now() + 0.5},
             .opener = opener};
  ui.mirror.requestFocus(primaryId);
  ui.showStage = true;
}

void ClosingList::drawStage(Ui& ui, Rect stage) {
  if (replay_) {
    drawReplay(ui, stage, *replay_);
    return;
  }
  drawBaize(ui.paint, stage);
  const bool wide = stage.width > 760 || ui.sideways;
  const bool roomy = wide && !ui.sideways;
  const float margin = roomy ? 56 : 24;
  const Rect board =
      stage.resized(std::min(stage.width - margin, 1100.0F), std::min(stage.height - margin, wide ? 600.0F : 800.0F));
  ui.paint.fill(board, faded(colour::page, 0.92F), panelRadius);
  Rect area = board.inset(roomy ? 24 : 14);
  label(ui, area.cutTop(30), ui.say("cards.closing_list"), style::title, Align::Centre, Role::Heading);
  const std::string total = cards::totalMessage(ui.say, setup_.name, review_.net, setup_.balance + review_.net);
  const TextStyle totalStyle = style::strong.in(review_.net == 0 ? colour::text : colourOfNet(review_.net));
  const Rect totalRect = area.cutTop(paragraphHeight(ui, total, totalStyle, area.width), roomy ? 20 : 10);
  drawParagraph(ui, totalRect, total, totalStyle, Align::Centre);
  ui.spoken = total;
  ui.mirror.add({.rect = totalRect, .label = total});

  drawBalanceChart(
      ui, wide ? area.cutLeft(std::round(area.width * 0.54F), 24) : area.cutTop(std::round(area.height * 0.4F), 4),
      review_);
  label(ui, area.cutTop(20, 4), ui.say("review.choose_hand"), style::hint);
  drawHands(ui, area);
}

void ClosingList::drawHands(Ui& ui, Rect area) {
  // The scroll bar goes in the margin.
  hands_.drawRows(ui, area.inset(-12, 0), ui.say("cards.hands"), review_.hands.size(), rowHeight,
                  [&](Rect row, std::size_t i) {
                    const cards::ReviewedHand& reviewed = review_.hands[i];
                    const cards::Money net = reviewed.hand.outcome.net;
                    const Argument cost{"cost", tapet::cost(ui.say, reviewed.costOfMistakes())};
                    const Listed item{.id = "hand-" + std::to_string(i),
                                      .name = std::to_string(i + 1) + ".  " + outcomeInBrief(ui.say, reviewed.hand),
                                      .detail = reviewed.mistakes.empty() ? "" : ui.say("review.cost", {cost}),
                                      .value = shortChange(ui.say, net),
                                      .colour = colourOfNet(net)};
                    if (listedButton(ui, row.inset(12, 2), item)) {
                      startReplay(ui, i, 0, item.id);
                    }
                  });
}

void ClosingList::drawReplay(Ui& ui, Rect stage, const Replay& replay) const {
  const cards::HandView& hand = replay.moments[replay.moment];
  std::string remark;
  if (hand.step != cards::Step::Over) {
    remark = ui.say("review.replaying", {{"number", replay.hand + 1}}) + ' ' +
             choiceMadeAt(ui, hand, replay.moments[replay.moment + 1]);
  }
  drawCardTable(ui, stage, {.hand = hand, .name = setup_.name, .remark = remark}, replay.times);
}

bool ClosingList::drawActions(Ui& ui, Rect row) {
  if (replay_) {
    drawReplayActions(ui, row, *replay_);
    return false;
  }
  const bool tight = row.width < 370;
  const bool newGame = action(ui, row, tight ? 0.5F : 0.36F, primary(ui.say("cards.new_game")));
  if (action(ui, row, 0.48F,
             {.id = "save-hands-csv", .label = ui.say("review.save_csv"), .shortLabel = tight ? "CSV" : ""})) {
    saveSpreadsheet(ui, "hands.csv", [&](char separator) { return toCsv(setup_.name, review_, separator); });
  }
  if (action(ui, row, 1,
             {.id = "save-hands-json", .label = ui.say("review.save_json"), .shortLabel = tight ? "JSON" : ""})) {
    ui.host.saveFile("hands.json", toJson(setup_, review_));
  }
  return newGame;
}

void ClosingList::drawReplayActions(Ui& ui, Rect row, Replay& replay) {
  const bool atEnd = replay.moment + 1 == replay.moments.size();
  const Button earlier{
      .id = "earlier", .label = ui.say("review.earlier"), .icon = Icon::Back, .enabled = replay.moment > 0};
  if (button(ui, row.cutLeft(controlHeight, 8), earlier)) {
    --replay.moment;
  }
  const bool pressed = action(ui, row, atEnd ? 1 : 0.48F, primary(ui.say(atEnd ? "review.back" : "review.later")));
  const bool closed = atEnd ? pressed : action(ui, row, 1, {.id = "end-replay", .label = ui.say("review.back")});
  if (closed) {
    ui.mirror.requestFocus(replay.opener);
    replay_.reset();
  } else if (pressed) {
    const bool over = replay.moments[++replay.moment].step == cards::Step::Over;
    (over ? replay.times.ended : replay.times.raised) = ui.clock.now();
  }
}

void ClosingList::drawPanel(Ui& ui, Column& column) {
  if (replay_) {
    const cards::HandView& hand = replay_->moments[replay_->moment];
    const cards::ReviewedHand& reviewed = review_.hands[replay_->hand];
    section(ui, column, ui.say("review.hand", {{"number", replay_->hand + 1}}));
    if (hand.step == cards::Step::Over) {
      drawVerdict(ui, column, reviewed);
      fact(ui, column, ui.say("review.luck"), worth(ui.say, reviewed.luck()));
      fact(ui, column, ui.say("review.play"), worth(ui.say, reviewed.play));
    } else {
      cards::Position position = positionOf(hand);
      position.raise = reviewed.hand.raise.value_or(position.raise);
      coach_.draw(ui, column, position);
    }
  }
  section(ui, column, ui.say("review.title"));
  fact(ui, column, ui.say("review.luck"), worth(ui.say, review_.luck()));
  fact(ui, column, ui.say("review.play"), worth(ui.say, review_.play));
  ui.paint.fill(column.take(1, 2), colour::control);
  fact(ui, column, ui.say("cards.total"), ui.say.change(review_.net), colourOfNet(review_.net));
  column.take(4);
  paragraph(ui, column, ui.say("review.meaning"), style::hint);
  paragraph(ui, column, mistakesMessage(ui.say, review_), style::detail);
  drawMistakes(ui, column);
}

void ClosingList::drawMistakes(Ui& ui, Column& column) {
  constexpr std::size_t mostRows = 6;
  std::vector<std::pair<std::size_t, const cards::Mistake*>> all;
  for (std::size_t hand = 0; hand < review_.hands.size(); ++hand) {
    for (const cards::Mistake& mistake : review_.hands[hand].mistakes) {
      all.emplace_back(hand, &mistake);
    }
  }
  if (all.empty()) {
    return;
  }
  const Rect rows = column.take(toFloat(std::min(all.size(), mostRows)) * rowHeight, 4).inset(-12, 0);
  mistakes_.drawRows(ui, rows, ui.say("review.title"), all.size(), rowHeight, [&](Rect row, std::size_t i) {
    const auto [hand, mistake] = all[i];
    const Listed item{.id = "mistake-" + std::to_string(i),
                      .name = ui.say("review.hand", {{"number", hand + 1}}),
                      .detail = describe(ui.say, *mistake),
                      .value = ui.say("review.costs", {{"cost", cost(ui.say, mistake->cost)}}),
                      .colour = colour::loss};
    if (listedButton(ui, row.inset(12, 2), item)) {
      startReplay(ui, hand, mistake->position.dealer ? 1 : 0, item.id);
    }
  });
}

}  // namespace tapet::ui
