#include "cli/terminal/progress_bar.hpp"

#include <fmt/format.h>

namespace tapet::cli {
namespace {

constexpr std::string_view wipeLine = "\r\x1B[K";

}  // namespace

ProgressBar::~ProgressBar() {
  if (drawn_ != started_) {
    stream_.write(wipeLine);
  }
}

void ProgressBar::show(double done) {
  using std::chrono::duration;
  const Clock::time_point now = Clock::now();
  if (!stream_.isTerminal() || now - drawn_ < std::chrono::milliseconds(200) || done <= 0) {
    return;
  }
  drawn_ = now;
  constexpr int width = 40;
  const auto filled = static_cast<int>(done * width);
  const auto secondsLeft = static_cast<std::int64_t>(duration<double>(now - started_).count() * (1 - done) / done);
  stream_.write(fmt::format("{}{:█<{}}{:░<{}} {:3}%  {}:{:02} ", wipeLine, "", filled, "", width - filled,
                            static_cast<int>(done * 100), secondsLeft / 60, secondsLeft % 60));
}

}  // namespace tapet::cli
