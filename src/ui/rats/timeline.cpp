#include "ui/rats/timeline.hpp"

#include <cmath>

#include "ui/widgets/controls.hpp"

namespace tapet::ui {

double Timeline::advance(Clock& clock, rats::Tick last) {
  // Capped, so that the rats wait while another screen or another tab is in front.
  const Time elapsed = std::min(0.6, clock.now() - std::exchange(lastFrame_, clock.now()));
  tick_ = std::min(tick_, last);
  if (!playing_) {
    moment_ = std::min<double>(last, std::lerp(from_, tick_, clock.progress(since_, 0.3)));
    return moment_;
  }

  // However long the routes are, the whole plague takes at most this many seconds.
  constexpr double longest = 20;
  const double ticksPerSecond = std::max(2.0, last / longest);
  moment_ = std::min<double>(last, moment_ + elapsed * ticksPerSecond);
  tick_ = static_cast<rats::Tick>(moment_);
  if (tick_ == last) {
    playing_ = false;
    since_ = longAgo;
    clock.redraw();
  } else if (clock.reducedMotion()) {
    clock.wakeAt(clock.now() + (tick_ + 1.01 - moment_) / ticksPerSecond);
    return tick_;
  } else {
    clock.redraw();
  }
  return moment_;
}

void Timeline::glideTo(const Clock& clock, rats::Tick tick) {
  playing_ = false;
  from_ = moment_;
  since_ = clock.now();
  tick_ = tick;
}

void Timeline::drawControls(Ui& ui, Rect row, rats::Tick last) {
  const Button back{.id = "back", .label = ui.say("rats.back"), .icon = Icon::Back, .enabled = tick_ > 0};
  if (button(ui, row.cutLeft(controlHeight, 8), back)) {
    glideTo(ui.clock, tick_ - 1);
  }
  const Button play{.id = primaryId,
                    .label = ui.say(playing_ ? "rats.pause" : "rats.play"),
                    .look = Look::Primary,
                    .enabled = last > 0};
  if (button(ui, row.cutLeft(ui.phone ? 104 : 120, 8), play)) {
    const bool start = !playing_;
    moment_ = start && tick_ == last ? 0 : moment_;
    glideTo(ui.clock, static_cast<rats::Tick>(std::round(moment_)));
    playing_ = start;
  }
  const Button forward{
      .id = "forward", .label = ui.say("rats.forward"), .icon = Icon::Forward, .enabled = tick_ < last};
  if (button(ui, row.cutLeft(controlHeight, ui.phone ? 8 : 16), forward)) {
    glideTo(ui.clock, tick_ + 1);
  }

  const auto position = [&](rats::Tick tick) { return ui.say("rats.move_of", {{"tick", tick}, {"last", last}}); };
  if (!ui.phone) {
    ui.paint.text(row.cutRight(ui.paint.measure(position(last), style::body) + 8, 8), position(tick_),
                  style::body.in(colour::muted), Align::Right);
  }
  const Slider scrubber{
      .id = "scrub", .label = ui.say("rats.move"), .position = tick_, .last = last, .meaning = position(tick_)};
  if (const auto moved = slider(ui, row, scrubber)) {
    glideTo(ui.clock, static_cast<rats::Tick>(*moved));
    since_ = longAgo;
  }
}

}  // namespace tapet::ui
