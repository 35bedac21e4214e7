#pragma once

#include <optional>
#include <string>
#include <vector>

#include "exercises/cards/rules/game.hpp"
#include "exercises/cards/rules/strategy.hpp"
#include "exercises/cards/screen/card_table.hpp"
#include "exercises/cards/screen/closing_list.hpp"
#include "exercises/cards/screen/coach_panel.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/sheet.hpp"

namespace tapet::ui {

class CardsScreen final : public Screen {
 public:
  CardsScreen(Seed seed, std::string staged) : seed_(seed), staging_{.text = std::move(staged)} {}

  [[nodiscard]] Names names() const override { return {"cards", "cards.title", "cards.rules"}; }
  [[nodiscard]] float phoneStageHeight(float room) const override {
    return std::clamp(room - (coached_ && game_ && !closing_ ? 168.0F : 96.0F), 456.0F, 640.0F);
  }
  [[nodiscard]] std::optional<saved::State> save() const override;
  void restore(const saved::State& state) override;
  bool work() override;
  void drawStage(Ui& ui, Rect stage) override;
  void drawActions(Ui& ui, Rect row) override;
  void drawPanel(Ui& ui, Column& column) override;
  void drawSheets(Ui& ui) override;

 private:
  void drawSeating(Ui& ui, Rect stage);
  void drawBets(Ui& ui, Rect& row, const cards::HandView& hand);
  void drawGame(Ui& ui, Column& column, const cards::Game& game);
  void drawCoach(Ui& ui, Column& column, const cards::Game& game);
  void drawOptions(Ui& ui, Column& column);
  void drawStaging(Ui& ui, Column& column);

  /// Deals the first hand or the next one, with the staged cards if there are any.
  void deal(Ui& ui);
  [[nodiscard]] std::optional<cards::Setup> readSetup(Ui& ui);
  void play(const Ui& ui, const cards::Move& move);
  void clearTable();
  [[nodiscard]] bool isReviewed() const { return !game_ || closing_ || review_.hands.size() == game_->finished.size(); }

  Seed seed_;
  Entry name_;
  Entry balance_{.text = std::to_string(cards::usualBalance)};
  cards::Options options_;
  Entry staging_;
  Entry raise_{.text = "1"};
  /// Empty until the player sits down.
  std::optional<cards::Game> game_;
  /// With the game's setup, these give the game.
  std::vector<cards::Move> moves_;
  /// After a restore it catches up, a hand at a time.
  cards::Review review_;
  /// Once the player has left.
  std::optional<ClosingList> closing_;
  /// Where the closing list opens, once the review has caught up.
  std::optional<saved::Replay> replayToOpen_;
  bool coached_ = true;

  CoachPanel coach_;
  cards::Strategy strategy_;
  Sheet strategySheet_;
  CardTimes times_;
  Scroller hands_{"hands"};
};

}  // namespace tapet::ui
