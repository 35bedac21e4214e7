#include "exercises/cards/screen/screen.hpp"

#include <utility>

#include "base/text/text.hpp"
#include "exercises/cards/report/coach.hpp"
#include "exercises/cards/report/sentences.hpp"
#include "exercises/cards/screen/hand_list.hpp"
#include "exercises/cards/screen/playing_card.hpp"
#include "ui/widgets/baize.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/sections.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {
namespace {

/// One card of each suit, fanned out to greet the player.
void drawFan(Painter& paint, Rect area) {
  const float height = std::min({area.height * 0.8F, area.width * 0.5F, 200.0F});
  const Rect place = area.resized(height / cardShape, height);
  for (int i = 0; i < cards::suitCount; ++i) {
    const cards::Card card{.value = 9 + i, .suit = static_cast<cards::Suit>(i)};
    const Point wrist = place.centre() + Point(0, height * 1.5F);
    paint.posed(wrist, {.angle = (toFloat(i) - 1.5F) * 0.22F}, [&] { drawCard(paint, place, card); });
  }
}

}  // namespace

std::optional<saved::State> CardsScreen::save() const {
  return saved::Cards{.seed = seed_,
                      .options = options_,
                      .coached = coached_,
                      .name = name_.text,
                      .balance = balance_.text,
                      .staging = staging_.text,
                      .raise = raise_.text,
                      .setup = game_ ? std::optional(game_->setup) : std::nullopt,
                      .moves = moves_,
                      .replay = closing_ ? closing_->replayed() : replayToOpen_};
}

void CardsScreen::restore(const saved::State& state) {
  const auto& table = std::get<saved::Cards>(state);
  clearTable();
  seed_ = table.seed;
  options_ = table.options;
  coached_ = table.coached;
  name_ = {table.name};
  balance_ = {table.balance};
  staging_ = {table.staging};
  raise_ = {table.raise};
  game_ = gameOf(table);
  moves_ = table.moves;
  replayToOpen_ = game_ && game_->left ? table.replay : std::nullopt;
  times_ = {};
  hands_.jumpToEnd();
}

bool CardsScreen::work() {
  if (!game_ || closing_) {
    return false;
  }
  const bool behind = !isReviewed();
  if (behind) {
    review_.add(game_->finished[review_.hands.size()]);
  }
  if (game_->left && isReviewed()) {
    closing_.emplace(game_->setup, std::exchange(review_, {}), std::exchange(replayToOpen_, std::nullopt));
  }
  return behind;
}

std::optional<cards::Setup> CardsScreen::readSetup(Ui& ui) {
  const auto name = name_.accept(cards::parseName(trim(name_.text).empty() ? ui.say("cards.usual_name") : name_.text));
  const auto balance = balance_.accept(cards::parseBalance(balance_.text));
  if (!name || !balance) {
    ui.mirror.requestFocus(name ? "balance" : "name");
    return std::nullopt;
  }
  return cards::Setup{.name = *name, .balance = *balance, .options = options_, .seed = seed_};
}

void CardsScreen::deal(Ui& ui) {
  const auto staged = trim(staging_.text).empty()
                          ? std::optional(std::vector<int>())
                          : staging_.accept(cards::parseStaged(staging_.text, options_.freshDeck));
  if (!staged) {
    ui.mirror.requestFocus("deck");
    return;
  }
  if (game_) {
    play(ui, cards::NextHand{*staged});
  } else if (auto setup = readSetup(ui)) {
    setup->staged = *staged;
    game_ = cards::startGame(std::move(*setup));
  } else {
    return;
  }
  // Left in the field, the values would give the dealer's cards away.
  staging_ = {};
  if (game_ && !cards::parseRaise(raise_.text, game_->hand.view().conditions)) {
    raise_ = {.text = "1"};
  }
  times_ = {.dealt = ui.clock.now()};
  ui.mirror.requestFocus(primaryId);
}

void CardsScreen::play(const Ui& ui, const cards::Move& move) {
  if (!game_ || cards::whyNot(*game_, move)) {
    return;
  }
  game_ = cards::play(std::move(*game_), move).value();
  (game_->handOpen() ? times_.raised : times_.ended) = ui.clock.now();
  moves_.push_back(move);
  work();
  raise_.error.reset();
  hands_.jumpToEnd();
}

void CardsScreen::clearTable() {
  game_.reset();
  moves_.clear();
  review_ = {};
  closing_.reset();
  seed_ = Random(seed_).below(freshSeeds);
}

void CardsScreen::drawStage(Ui& ui, Rect stage) {
  if (!game_) {
    drawSeating(ui, stage);
  } else if (closing_) {
    closing_->drawStage(ui, stage);
  } else if (game_->left) {
    drawBaize(ui.paint, stage);
    label(ui, stage.inset(16), ui.say("page.loading"), style::caption, Align::Centre);
  } else {
    const CardTableView view{.hand = game_->hand.view(),
                             .name = game_->setup.name,
                             .cardsLeft = game_->deck.cardsLeft(),
                             .remark = raise_.error ? ui.say.explain(*raise_.error) : endMessage(ui.say, *game_),
                             .remarkIsError = raise_.error.has_value()};
    drawCardTable(ui, stage, view, times_);
  }
}

void CardsScreen::drawSeating(Ui& ui, Rect stage) {
  drawBaize(ui.paint, stage);
  const bool refused = name_.error || balance_.error;
  const bool low = stage.height < 380;
  const float formHeight = (low ? 152.0F : 232.0F) + (refused ? 56.0F : 0.0F);
  Rect area = low ? stage.resized(std::min(stage.width - 40, 700.0F), formHeight)
                  : stage.resized(std::min(stage.width - 48, 360.0F), std::min(stage.height - 48, 500.0F));
  const Rect form = low ? area.cutRight(380, 8) : area.cutBottom(formHeight, 16);
  drawFan(ui.paint, area);
  ui.paint.fill(form, faded(colour::page, 0.9F), panelRadius);

  Column column = Column::in(form.inset(20));
  label(ui, column.take(28, 16), ui.say("cards.welcome"), style::title, Align::Centre, Role::Heading);
  // On a low table the two fields share a row.
  Column left{column.x, column.y, low ? column.width / 2 - 4 : column.width};
  const Field name{.id = "name", .label = ui.say("cards.name"), .example = ui.say("cards.usual_name")};
  const Edit named = labelledField(ui, left, name, name_);
  Column right = low ? Column{left.x + left.width + 8, column.y, left.width} : left;
  const Field balance{.id = "balance", .label = ui.say("cards.balance"), .digits = true};
  const Edit funded = labelledField(ui, right, balance, balance_);
  column.y = right.y;
  fieldError(ui, column, name_.error ? name.id : balance.id, name_.error ? name_ : balance_);
  if (named.submitted || funded.submitted) {
    deal(ui);
  }
}

void CardsScreen::drawActions(Ui& ui, Rect row) {
  if (!game_) {
    if (action(ui, row, 1, primary(ui.say("cards.sit_down")))) {
      deal(ui);
    }
    return;
  }
  if (game_->left) {
    if (closing_ && closing_->drawActions(ui, row)) {
      clearTable();
    }
    return;
  }

  const cards::HandView hand = game_->hand.view();
  const std::string balance = ui.say("cards.balance_is", {{"balance", game_->unstaked()}});
  if (game_->handOpen()) {
    drawBets(ui, row, hand);
  } else if (!game_->canDeal()) {
    if (action(ui, row, 1, primary(ui.say("cards.see_list")))) {
      play(ui, cards::Leave{});
    }
  } else {
    if (action(ui, row, 0.5F, primary(ui.say("cards.next_hand")))) {
      deal(ui);
    }
    if (action(ui, row, 1, {.id = "leave", .label = ui.say("cards.leave")})) {
      play(ui, cards::Leave{});
    }
  }
  if (row.width > ui.paint.measure(balance, style::strong)) {
    ui.paint.text(row, balance, style::strong, Align::Right);
  }
}

void CardsScreen::drawBets(Ui& ui, Rect& row, const cards::HandView& hand) {
  if (hand.step == cards::Step::Doubling) {
    if (action(ui, row, 0.64F,
               primary(
                   ui.say(hand.doubleIsAllIn() ? "cards.all_in" : "cards.double", {{"stake", hand.doubledStake()}})))) {
      play(ui, cards::Double{});
    }
  } else if (!hand.hasReserve()) {
    if (action(ui, row, 0.64F, primary(ui.say("cards.all_in", {{"stake", hand.stake}})))) {
      play(ui, cards::Raise{.amount = 0});
    }
  } else {
    const bool pressed = action(ui, row, 0.36F, primary(ui.say("cards.raise")));
    const Field amount{.id = "raise", .label = ui.say("cards.raise_amount"), .digits = true};
    const bool submitted = field(ui, row.cutLeft(ui.phone ? 96 : 120, 8), amount, raise_).submitted;
    if (pressed || submitted) {
      if (const auto raise = raise_.accept(cards::parseRaise(raise_.text, hand.conditions))) {
        play(ui, *raise);
      }
    }
  }
  if (action(ui, row, 1, {.id = "fold", .label = ui.say("cards.fold")})) {
    play(ui, cards::Fold{});
  }
}

void CardsScreen::drawPanel(Ui& ui, Column& column) {
  if (closing_) {
    closing_->drawPanel(ui, column);
  } else if (game_) {
    drawGame(ui, column, *game_);
  }
  drawOptions(ui, column);
  drawStaging(ui, column);
}

void CardsScreen::drawGame(Ui& ui, Column& column, const cards::Game& game) {
  if (coached_) {
    drawCoach(ui, column, game);
  }
  section(ui, column, ui.say("cards.this_game"));
  fact(ui, column, ui.say("cards.balance"), ui.say.number(game.unstaked()), colour::gold);
  fact(ui, column, ui.say("cards.starting_balance"), ui.say.number(game.setup.balance));
  if (!game.finished.empty()) {
    section(ui, column, ui.say("cards.hands"));
    drawHandList(ui, column, hands_, game);
  }
}

void CardsScreen::drawCoach(Ui& ui, Column& column, const cards::Game& game) {
  section(ui, column, ui.say("coach.title"));
  if (!game.handOpen()) {
    if (isReviewed()) {
      drawVerdict(ui, column, review_.hands.back());
    }
    return;
  }
  cards::Position position = positionOf(game.hand.view());
  if (const auto typed = cards::parseRaise(raise_.text, position.conditions); typed && !position.dealer) {
    position.raise = typed->amount;
  }
  const auto& suggestion = coach_.draw(ui, column, position).suggestion;
  if (suggestion && suggestion->raise != position.raise) {
    const Button use{.id = "use-raise", .label = ui.say("coach.use_raise", {{"amount", suggestion->raise}})};
    if (button(ui, column.take(controlHeight), use)) {
      raise_ = {.text = std::to_string(suggestion->raise)};
      ui.mirror.requestFocus(primaryId);
      ui.showStage = true;
    }
  }
}

void CardsScreen::drawSheets(Ui& ui) {
  strategySheet_.draw(ui, ui.say("strategy.title"),
                      [&](Column& column) { drawSection(ui, column, strategyTable(ui.say, strategy_)); });
}

void CardsScreen::drawOptions(Ui& ui, Column& column) {
  section(ui, column, ui.say("page.options"));
  toggle(ui, column, "coach", ui.say("coach.switch"), coached_);
  toggle(ui, column, "fresh-deck", ui.say("cards.fresh_deck"), options_.freshDeck, !game_);
  toggle(ui, column, "cheap-fold", ui.say("cards.cheap_fold"), options_.cheapFold, !game_);
  paragraph(ui, column, ui.say(game_ ? "cards.options_fixed" : "cards.cheap_fold_hint"), style::hint);
  if (button(ui, column.take(controlHeight), {.id = "strategy", .label = ui.say("strategy.open")})) {
    strategy_ = cards::solve({.balance = cards::usualBalance, .cheapFold = options_.cheapFold}, 1);
    strategySheet_.open();
  }
}

void CardsScreen::drawStaging(Ui& ui, Column& column) {
  section(ui, column, ui.say("cards.stage"));
  const Field deck{.id = "deck",
                   .label = ui.say("cards.stage_cards"),
                   .example = ui.say("page.for_example", {{"text", "7,6,5, 9,4,2"}})};
  const bool submitted = labelledField(ui, column, deck, staging_).submitted;
  fieldError(ui, column, deck.id, staging_);
  const Button go{.id = "stage",
                  .label = ui.say("cards.stage_go"),
                  .enabled = (!game_ || game_->canDeal()) && !trim(staging_.text).empty()};
  if (button(ui, column.take(controlHeight, 8), go) || (submitted && go.enabled)) {
    deal(ui);
    ui.showStage = !staging_.error;
  }
  paragraph(ui, column, ui.say("game.seed", {{"seed", std::to_string(seed_)}}), style::hint);
}

}  // namespace tapet::ui
