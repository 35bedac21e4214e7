// The factory on screen, with the history of its edits.
#pragma once

#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "exercises/rats/rules/editing.hpp"

namespace tapet::ui {

class Draft {
 public:
  Draft() = default;
  /// `history` is edits to make again. If they do not fit this factory, none is made.
  explicit Draft(std::shared_ptr<const rats::Factory> original, std::vector<rats::Edit> history = {});

  [[nodiscard]] const std::shared_ptr<const rats::Factory>& original() const { return original_; }
  [[nodiscard]] const std::vector<rats::Edit>& history() const { return done_; }

  /// Another one after each change, so work on an earlier one can go on undisturbed. Null until there is data.
  [[nodiscard]] const std::shared_ptr<const rats::Factory>& factory() const { return factory_; }
  [[nodiscard]] bool canUndo() const { return !done_.empty(); }
  [[nodiscard]] bool canRedo() const { return !undone_.empty(); }

  void apply(rats::Edit edit);
  /// Changes to one object in one `gesture`, such as a drag or a spell of typing, are undone together.
  void replace(rats::Handle handle, rats::Object object, std::string_view gesture);
  void endGesture() { gesture_ = {}; }
  void undo();
  void redo();

 private:
  void change(const rats::Edit& edit);

  std::shared_ptr<const rats::Factory> original_;
  std::shared_ptr<const rats::Factory> factory_;
  std::vector<rats::Edit> done_;
  std::vector<rats::Edit> undone_;
  std::string_view gesture_;
};

}  // namespace tapet::ui
