#include "exercises/rats/screen/editing/draft.hpp"

namespace tapet::rats::screen {

Draft::Draft(std::shared_ptr<const Factory> original, std::vector<Edit> history)
    : original_(std::move(original)), factory_(original_) {
  if (!original_) {
    done_ = std::move(history);
  } else if (auto latest = history.empty() ? std::nullopt : redone(*original_, history)) {
    factory_ = std::make_shared<const Factory>(std::move(*latest));
    done_ = std::move(history);
  }
}

void Draft::change(const Edit& edit) {
  factory_ = std::make_shared<const Factory>(edited(*factory_, edit));
  endGesture();
}

void Draft::apply(Edit edit) {
  if (!edit.empty()) {
    change(edit);
    done_.push_back(std::move(edit));
    undone_.clear();
  }
}

void Draft::replace(Handle handle, Object object, Gesture gesture) {
  Change next{.handle = handle, .before = objectAt(*factory_, handle), .after = std::move(object)};
  if (gesture == gesture_ && done_.back().front().handle == handle) {
    next.before = std::move(done_.back().front().before);
    done_.pop_back();
  }
  apply({std::move(next)});
  gesture_ = gesture;
}

void Draft::undo() {
  if (canUndo()) {
    change(undoing(done_.back()));
    undone_.push_back(std::move(done_.back()));
    done_.pop_back();
  }
}

void Draft::redo() {
  if (canRedo()) {
    change(undone_.back());
    done_.push_back(std::move(undone_.back()));
    undone_.pop_back();
  }
}

}  // namespace tapet::rats::screen
