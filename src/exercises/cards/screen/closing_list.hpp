// What is shown once the player has left: the hands and the balance on the table, the review in the
// panel, and any hand over again.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "exercises/cards/rules/game.hpp"
#include "exercises/cards/rules/review.hpp"
#include "exercises/cards/screen/card_table.hpp"
#include "exercises/cards/screen/coach_panel.hpp"
#include "saved/state.hpp"
#include "ui/widgets/scroller.hpp"

namespace tapet::ui {

class ClosingList {
 public:
  ClosingList(cards::Setup setup, cards::Review review, std::optional<saved::Replay> replay);

  [[nodiscard]] std::optional<saved::Replay> replayed() const;

  void drawStage(Ui& ui, Rect stage);
  /// True if a new game is wanted.
  [[nodiscard]] bool drawActions(Ui& ui, Rect row);
  void drawPanel(Ui& ui, Column& column);

 private:
  struct Replay {
    std::size_t hand = 0;
    std::vector<cards::HandView> moments;
    std::size_t moment = 0;
    CardTimes times;
    /// The row that opened it, which gets the focus back.
    std::string opener;
  };

  void drawHands(Ui& ui, Rect area);
  void drawMistakes(Ui& ui, Column& column);
  void drawReplay(Ui& ui, Rect stage, const Replay& replay) const;
  void drawReplayActions(Ui& ui, Rect row, Replay& replay);
  void startReplay(Ui& ui, std::size_t hand, std::size_t moment, const std::string& opener);

  cards::Setup setup_;
  cards::Review review_;
  std::optional<Replay> replay_;
  CoachPanel coach_;
  Scroller hands_{"hands"};
  Scroller mistakes_{"mistakes"};
};

}  // namespace tapet::ui
