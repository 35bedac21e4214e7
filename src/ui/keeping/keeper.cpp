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
    show(*own);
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
  const auto lasting = shelves_->readState(Shelf::Browser, name());
  const std::string work = lasting ? fingerprintOf(*lasting) : "";
  if (work == own && work != base_) {
    goOnFrom(work);
  }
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
  const bool wasApart = apart_;
  lookForRival(fingerprintOf(*state));
  // A screen that has only been opened leaves the next visit as it was.
  if (!apart_ && (!before.empty() || workIn(*state))) {
    publish(*state);
  }
  return apart_ != wasApart;
}

void Keeper::publish(const saved::State& state) {
  if (shelves_->write(Shelf::Browser, name(), textOf(state))) {
    goOnFrom(fingerprintOf(state));
    apart_ = false;
  }
}

void Keeper::drawChoice(Ui& ui, Rect& area) {
  if (!apart_ || dismissed_) {
    return;
  }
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
      show(*lasting);
      ui.host.setAddressParameter("filename", "");
    }
  }
}

}  // namespace tapet::ui
