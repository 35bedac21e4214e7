#include "exercises/rats/screen/outcome.hpp"

#include <algorithm>

namespace tapet::rats::screen {

bool Outcome::follow(const std::shared_ptr<const Factory>& factory, Options options) {
  if (!factory || (factory == factory_ && options == options_)) {
    return false;
  }
  factory_ = factory;
  options_ = options;
  if (hidesAnswers_) {
    Plague uneventful{.options = options};
    for (const Rat& rat : factory->rats) {
      uneventful.lastTick = std::max(uneventful.lastTick, static_cast<Tick>(rat.moves.size()));
    }
    preparing_ = std::make_unique<Playback>(factory, std::move(uneventful));
  } else {
    simulation_.emplace(factory, options);
    preparing_.reset();
  }
  return true;
}

bool Outcome::work(Work budget) {
  if (!isWorking()) {
    return false;
  }
  if (auto plague = simulation_ ? simulation_->advance(budget) : std::nullopt) {
    preparing_ = std::make_unique<Playback>(factory_, std::move(*plague));
    simulation_.reset();
  }
  if (preparing_ && preparing_->prepare(budget)) {
    playback_ = std::move(preparing_);
  }
  return true;
}

double Outcome::progress() const {
  return simulation_ ? 0.7 * simulation_->progress() : 0.7 + 0.3 * preparing_->progress();
}

}  // namespace tapet::rats::screen
