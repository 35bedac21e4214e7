#include "ui/keeping/keeper.hpp"

#include <utility>

#include "base/checksum.hpp"
#include "ui/widgets/banner.hpp"

namespace tapet::ui {
namespace {

/// Browsers give a site about five million characters.
constexpr std::size_t largestState = 1'000'000;

/// Empty if the state holds no work.
std::string fingerprintOf(const saved::State& state) {
  const auto work = workIn(state);
  return work ? std::to_string(crc32(textOf(*work))) : "";
}

}  // namespace

void Keeper::resume(bool staged) {
  if (const auto own = shelves_->readState(Shelf::Tab, name())) {
    base_ = shelves_->readFacts(Shelf::Tab)[std::string(name())];
    displaced_ = shelves_->readState(Shelf::Tab, displacedName());
    show(*own);
    // Another tab may have put a mere sample in its place.
    if (!apart_ && !base_.empty() && workIn(*own)) {
      publish(*own);
    }
  } else if (const auto lasting = staged ? std::nullopt : shelves_->readState(Shelf::Browser, name())) {
    goOnFrom(fingerprintOf(*lasting));
    show(*lasting);
  } else {
    lookForRival("");
  }
}

bool Keeper::openShared(const saved::State& state) {
  branchOff();
  return show(state);
}

void Keeper::branchOff() {
  goOnFrom("");
  lookForRival("");
  dismissed_ = false;
}

void Keeper::makeWay(bool forOwnData) {
  auto state = screen_->save();
  const saved::File* file = state ? fileOf(*state) : nullptr;
  const auto* plague = state ? std::get_if<saved::Rats>(&*state) : nullptr;
  const bool typed = file != nullptr && file->name.empty();
  if ((plague != nullptr && !plague->edits.empty()) || (typed && !forOwnData)) {
    setDisplaced(std::move(state));
  }
  dismissed_ = dismissed_ && !forOwnData;
}

void Keeper::setDisplaced(std::optional<saved::State> state) {
  displaced_ = std::move(state);
  if (displaced_ && roughSize(*displaced_) <= largestState) {
    shelves_->write(Shelf::Tab, displacedName(), textOf(*displaced_));
  } else {
    shelves_->discard(Shelf::Tab, displacedName());
  }
}

bool Keeper::show(const saved::State& state) {
  screen_->restore(state);
  if (roughSize(state) > largestState) {
    return false;
  }
  text_ = textOf(state);
  lookForRival(fingerprintOf(state));
  return shelves_->write(Shelf::Tab, name(), text_);
}

void Keeper::goOnFrom(std::string work) {
  base_ = std::move(work);
  shelves_->setFact(Shelf::Tab, name(), base_);
}

void Keeper::lookForRival(const std::string& own) {
  auto lasting = shelves_->readState(Shelf::Browser, name());
  const std::string work = lasting ? fingerprintOf(*lasting) : "";
  // A link to one's own factory has the same objects, with the edits already made.
  const bool linked = lasting && !own.empty() && work != base_ && roughSize(*lasting) > 0 &&
                      !fileOf(*lasting)->canBeReadAgain() && fingerprintOf(forSharing(*lasting)) == own;
  if (work != base_ && (work == own || linked)) {
    goOnFrom(work);
  }
  // A banner that was closed when there was nothing to lose comes back.
  dismissed_ = dismissed_ && (hadWork_ || own.empty());
  hadWork_ = !own.empty();
  apart_ = !work.empty() && work != base_;
}

bool Keeper::keep() {
  const auto state = screen_->save();
  if (!state) {
    return false;
  }
  if (roughSize(*state) > largestState) {
    shelves_->complain("saved.too_large");
    return false;
  }
  const std::string before = std::exchange(text_, textOf(*state));
  if (before == text_) {
    return false;
  }
  shelves_->write(Shelf::Tab, name(), text_);
  const bool wasAsking = apart_ && !dismissed_;
  lookForRival(fingerprintOf(*state));
  // A screen that has only been opened leaves the next visit as it was.
  if (!apart_ && (!before.empty() || workIn(*state))) {
    publish(*state);
  }
  return (apart_ && !dismissed_) != wasAsking;
}

void Keeper::publish(const saved::State& state) {
  if (shelves_->write(Shelf::Browser, name(), textOf(state))) {
    goOnFrom(fingerprintOf(state));
    apart_ = false;
  }
}

void Keeper::drawBanners(Ui& ui, Rect& area) {
  if (displaced_) {
    drawDisplaced(ui, area);
  } else if (apart_ && !dismissed_) {
    drawChoice(ui, area);
  }
}

void Keeper::drawDisplaced(Ui& ui, Rect& area) {
  const Banner banner{.id = "displaced",
                      .text = ui.say("saved.displaced"),
                      .offers = {{.id = "bring-back", .label = ui.say("saved.bring_back")}},
                      .closerId = "dismiss-displaced"};
  const std::string pressed = drawBanner(ui, area, banner);
  if (pressed.empty()) {
    return;
  }
  if (pressed != banner.closerId) {
    // It may be what went on apart, so it must not be taken to follow from the saved one.
    branchOff();
    screen_->restore(displaced_.value());
    ui.host.setAddressParameter("filename", "");
  }
  setDisplaced(std::nullopt);
}

void Keeper::drawChoice(Ui& ui, Rect& area) {
  const Banner banner{.id = "apart",
                      .text = ui.say("saved.apart"),
                      .offers = {{.id = "open-saved", .label = ui.say("saved.open_other")},
                                 {.id = "keep-this", .label = ui.say("saved.keep_this")}},
                      .closerId = "dismiss-apart"};
  const std::string pressed = drawBanner(ui, area, banner);
  dismissed_ = pressed == banner.closerId;
  if (pressed == "keep-this") {
    if (const auto state = screen_->save(); state && roughSize(*state) <= largestState) {
      publish(*state);
    }
  } else if (pressed == "open-saved") {
    apart_ = false;
    if (const auto lasting = shelves_->readState(Shelf::Browser, name())) {
      makeWay(false);
      show(*lasting);
      ui.host.setAddressParameter("filename", "");
    }
  }
}

}  // namespace tapet::ui
