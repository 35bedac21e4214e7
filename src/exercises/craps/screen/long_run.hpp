// The part of the craps panel that is about the long run: the exact odds, and the simulator.
#pragma once

#include <cstddef>
#include <optional>

#include "exercises/craps/rules/table.hpp"
#include "exercises/craps/rules/trace.hpp"
#include "saved/state.hpp"
#include "ui/widgets/sheet.hpp"

namespace tapet::ui {

class LongRun {
 public:
  explicit LongRun(const saved::Simulator& state)
      : nextSeed_(state.nextSeed), rounds_(state.rounds), toRepeat_(state.last) {}

  [[nodiscard]] saved::Simulator save() const;

  /// False if no simulation is under way.
  bool work();

  void drawPanel(Ui& ui, Column& column, const craps::Table& table);
  void drawSheet(Ui& ui);

 private:
  void drawOdds(Ui& ui, Column& column, const craps::Table& table);
  void drawControls(Ui& ui, Column& column);
  void drawResults(Ui& ui, Column& column) const;

  /// The first simulation has the page's seed, so the command line can repeat it.
  Seed nextSeed_;
  std::int64_t rounds_;
  /// A saved simulation waits until its charts are on screen.
  std::optional<craps::Simulation> toRepeat_;
  std::optional<craps::Trace> trace_;
  Sheet working_;
};

}  // namespace tapet::ui
