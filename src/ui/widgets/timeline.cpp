#include "ui/widgets/timeline.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/widgets/controls.hpp"

namespace tapet::ui {

std::optional<Timeline> TimelinePlayer::advance(Clock& clock, Timeline timeline, std::size_t last) {
  // This is limited, so that playing pauses while another screen or another tab is in front.
  const Time elapsed = std::min(1.1 / pace_.perSecond, clock.now() - std::exchange(lastFrame_, clock.now()));
  const auto end = static_cast<double>(last);
  Timeline next{.position = std::min(timeline.position, last)};
  smooth_ = pace_.glides && !clock.reducedMotion();
  if (timeline.playing) {
    const double perSecond = std::max(pace_.perSecond, end / pace_.longest);
    moment_ = std::min(end, moment_ + elapsed * perSecond);
    next = {.position = static_cast<std::size_t>(moment_), .playing = moment_ < end};
    clock.wakeAt(clock.now() + (smooth_ || !next.playing ? 0 : (std::floor(moment_) + 1.01 - moment_) / perSecond));
  } else {
    const float along = clock.progress(pace_.glides && glide_.to == next.position ? glide_.since : longAgo, 0.3);
    moment_ = std::min(end, std::lerp(glide_.from, static_cast<double>(next.position), along));
  }
  return next == timeline ? std::nullopt : std::optional(next);
}

std::string TimelinePlayer::describe(const Ui& ui, std::size_t position, std::size_t last) const {
  return ui.say(words_.positionKey, {{"tick", words_.first + position}, {"last", words_.first + last}});
}

std::optional<Timeline> TimelinePlayer::drawControls(Ui& ui, Rect row, Timeline timeline, std::size_t last) {
  const std::size_t position = std::min(timeline.position, last);
  std::optional<Timeline> asked;
  const auto glideTo = [&](std::size_t to, bool playing = false) {
    glide_ = {.from = moment_, .to = to, .since = ui.clock.now()};
    asked = {.position = to, .playing = playing};
  };

  const Button back{.id = "back", .label = ui.say(words_.backKey), .icon = Icon::Back, .enabled = position > 0};
  if (button(ui, row.cutLeft(controlHeight, 8), back)) {
    glideTo(position - 1);
  }
  Button play = primary(ui.say(timeline.playing ? "page.pause" : "page.play"));
  play.enabled = last > 0;
  if (button(ui, row.cutLeft(ui.phone ? 104 : 120, 8), play)) {
    moment_ = !timeline.playing && position == last ? 0 : moment_;
    glideTo(static_cast<std::size_t>(pace_.glides ? std::round(moment_) : moment_), !timeline.playing);
  }
  const Button forward{
      .id = "forward", .label = ui.say(words_.forwardKey), .icon = Icon::Forward, .enabled = position < last};
  if (button(ui, row.cutLeft(controlHeight, ui.phone ? 8 : 16), forward)) {
    glideTo(position + 1);
  }

  const float widest = ui.paint.measure(describe(ui, last, last), style::body) + 8;
  if (!ui.phone && widest < row.width - 64) {
    ui.paint.text(row.cutRight(widest, 8), describe(ui, position, last), style::body.in(colour::muted), Align::Right);
  }
  const Slider scrubber{.id = "scrub",
                        .label = ui.say(words_.nameKey),
                        .position = position,
                        .last = last,
                        .meaning = describe(ui, position, last)};
  if (const auto moved = slider(ui, row, scrubber)) {
    asked = {.position = *moved};
  }
  return asked;
}

}  // namespace tapet::ui
