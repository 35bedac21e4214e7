// The factory on screen, with the history of its edits.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "exercises/rats/rules/editing.hpp"

namespace tapet::rats::screen {

/// Changes to one object that are undone together.
enum class Gesture : std::uint8_t { Carry, TypeCell, TypeName, TypeRoute };

class Draft {
 public:
  Draft() = default;
  /// Applies the edits in `history`, or none if one does not fit. With a null factory, it only stores them.
  explicit Draft(std::shared_ptr<const Factory> original, std::vector<Edit> history = {});

  [[nodiscard]] const std::shared_ptr<const Factory>& original() const { return original_; }
  [[nodiscard]] const std::vector<Edit>& history() const { return done_; }

  /// Each change makes a new factory, so a running calculation can keep the old one. Null until there is data.
  [[nodiscard]] const std::shared_ptr<const Factory>& factory() const { return factory_; }
  [[nodiscard]] bool canUndo() const { return !done_.empty(); }
  [[nodiscard]] bool canRedo() const { return !undone_.empty(); }

  void apply(Edit edit);
  void replace(Handle handle, Object object, Gesture gesture);
  void endGesture() { gesture_.reset(); }
  void undo();
  void redo();

 private:
  void change(const Edit& edit);

  std::shared_ptr<const Factory> original_;
  std::shared_ptr<const Factory> factory_;
  std::vector<Edit> done_;
  std::vector<Edit> undone_;
  std::optional<Gesture> gesture_;
};

}  // namespace tapet::rats::screen
