#include "exercises/rats/screen/draft.hpp"

namespace tapet::ui {

Draft::Draft(std::shared_ptr<const rats::Factory> original, std::vector<rats::Edit> history)
    : original_(std::move(original)), factory_(original_) {
  if (auto latest = history.empty() ? std::nullopt : redone(*original_, history)) {
    factory_ = std::make_shared<const rats::Factory>(std::move(*latest));
    done_ = std::move(history);
  }
}

void Draft::change(const rats::Edit& edit) {
  factory_ = std::make_shared<const rats::Factory>(edited(*factory_, edit));
  endGesture();
}

void Draft::apply(rats::Edit edit) {
  if (!edit.empty()) {
    change(edit);
    done_.push_back(std::move(edit));
    undone_.clear();
  }
}

void Draft::replace(rats::Handle handle, rats::Object object, std::string_view gesture) {
  rats::Change next{.handle = handle, .before = objectAt(*factory_, handle), .after = std::move(object)};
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

}  // namespace tapet::ui
