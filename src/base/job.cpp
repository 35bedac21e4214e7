#include "base/job.hpp"

namespace tapet {

void Job::then(std::function<void()> step) {
  stages_.emplace_back([step = std::move(step)](Work& /*budget*/) {
    step();
    return 1.0;
  });
}

bool Job::advance(Work budget) {
  for (; current_ < stages_.size(); ++current_) {
    stageProgress_ = stages_[current_](budget);
    if (stageProgress_ < 1) {
      return false;
    }
  }
  return true;
}

double Job::progress() const {
  return current_ == stages_.size()
             ? 1
             : (static_cast<double>(current_) + stageProgress_) / static_cast<double>(stages_.size());
}

}  // namespace tapet
