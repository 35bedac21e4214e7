// "Where should the cats go?": the question, the search, and the plan for as long as it stands.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "exercises/rats/rules/plan/planner.hpp"
#include "exercises/rats/screen/draft.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/sheet.hpp"

namespace tapet::ui {

class PlanSheet {
 public:
  PlanSheet(Draft& draft, const rats::Options& options) : draft_(draft), options_(options) {}

  /// Does a slice of the search, and at its end adds the cats to the draft. False if there is no search.
  bool work();
  /// The cells of the plan's cats, until the factory or its options change.
  [[nodiscard]] std::span<const rats::Cell> newCats() const;

  void drawPanel(Ui& ui, Column& column);
  void drawSheet(Ui& ui);

 private:
  /// Whether the search, or its plan, is for what is on screen.
  [[nodiscard]] bool isCurrent() const { return factory_ == draft_.factory() && plannedWith_ == options_; }
  void drawQuestion(Ui& ui, Column& column);

  Draft& draft_;
  const rats::Options& options_;
  Sheet sheet_;
  Entry cats_{.text = "3"};
  rats::Goal goal_ = rats::Goal::Cheese;

  std::shared_ptr<const rats::Factory> factory_;
  rats::Options plannedWith_;
  std::optional<rats::Planner> planner_;
  std::optional<rats::Plan> plan_;
};

}  // namespace tapet::ui
