#include "ui/widgets/timeline.hpp"

#include <cmath>

#include "ui/widgets/controls.hpp"

namespace tapet::ui {

double Timeline::advance(Clock& clock, std::size_t last) {
  // Capped, so that a play waits while another screen or another tab is in front.
  const Time elapsed = std::min(1.1 / pace_.perSecond, clock.now() - std::exchange(lastFrame_, clock.now()));
  const auto end = static_cast<double>(last);
  position_ = std::min(position_, last);
  if (!playing_) {
    moment_ = std::min(end, std::lerp(from_, static_cast<double>(position_), clock.progress(since_, 0.3)));
    return moment_;
  }

  const double perSecond = std::max(pace_.perSecond, end / pace_.longest);
  moment_ = std::min(end, moment_ + elapsed * perSecond);
  position_ = static_cast<std::size_t>(moment_);
  if (position_ == last) {
    jumpTo(last);
    clock.redraw();
  } else if (clock.reducedMotion() || !pace_.glides) {
    clock.wakeAt(clock.now() + (std::floor(moment_) + 1.01 - moment_) / perSecond);
    return std::floor(moment_);
  } else {
    clock.redraw();
  }
  return moment_;
}

void Timeline::glideTo(std::size_t position, Time since) {
  playing_ = false;
  from_ = moment_;
  since_ = pace_.glides ? since : longAgo;
  position_ = position;
}

std::string Timeline::describe(const Ui& ui, std::size_t position, std::size_t last) const {
  return ui.say(words_.positionKey, {{"tick", words_.first + position}, {"last", words_.first + last}});
}

void Timeline::drawControls(Ui& ui, Rect row, std::size_t last) {
  const Button back{.id = "back", .label = ui.say(words_.backKey), .icon = Icon::Back, .enabled = position_ > 0};
  if (button(ui, row.cutLeft(controlHeight, 8), back)) {
    glideTo(position_ - 1, ui.clock.now());
  }
  Button play = primary(ui.say(playing_ ? "page.pause" : "page.play"));
  play.enabled = last > 0;
  if (button(ui, row.cutLeft(ui.phone ? 104 : 120, 8), play)) {
    const bool start = !playing_;
    moment_ = start && position_ == last ? 0 : moment_;
    glideTo(static_cast<std::size_t>(pace_.glides ? std::round(moment_) : moment_), ui.clock.now());
    playing_ = start;
  }
  const Button forward{
      .id = "forward", .label = ui.say(words_.forwardKey), .icon = Icon::Forward, .enabled = position_ < last};
  if (button(ui, row.cutLeft(controlHeight, ui.phone ? 8 : 16), forward)) {
    glideTo(position_ + 1, ui.clock.now());
  }

  const float widest = ui.paint.measure(describe(ui, last, last), style::body) + 8;
  if (!ui.phone && widest < row.width - 64) {
    ui.paint.text(row.cutRight(widest, 8), describe(ui, position_, last), style::body.in(colour::muted), Align::Right);
  }
  const Slider scrubber{.id = "scrub",
                        .label = ui.say(words_.nameKey),
                        .position = position_,
                        .last = last,
                        .meaning = describe(ui, position_, last)};
  if (const auto moved = slider(ui, row, scrubber)) {
    jumpTo(*moved);
  }
}

}  // namespace tapet::ui
