#include "exercises/craps/check/rounds_job.hpp"

#include <utility>

#include "exercises/craps/check/examiner.hpp"

namespace tapet::craps {

std::optional<check::RunRequest> RoundsJob::request() const {
  return failure_ || played_.size() >= rounds_ ? std::nullopt : std::optional(check::RunRequest{.seed = nextSeed_});
}

void RoundsJob::take(const check::RunReply& reply) {
  const check::Output output = check::readOutput(reply.output);
  const auto failed = crashOrTimeout(reply, output);
  check::Finding finding = failed ? *failed : Examiner().examine(output);
  // Only the rules are judged here. Testing the dice after every run would call fair dice unfair more often.
  if (failed || finding.parts.front().verdict != check::Verdict::Right) {
    constexpr std::size_t mostBytesSaved = 1 << 20;
    failure_ = {std::move(finding), check::File{"craps-output.txt", reply.output.substr(0, mostBytesSaved)}};
    return;
  }
  std::vector<int> dice;
  const std::size_t before = played_.size();
  for (PrintedRound& round : findRounds(output.text)) {
    dice.append_range(round.rolls.dice);
    played_.push_back(std::move(round));
  }
  for (PrintedRound& round : std::span(played_).subspan(before)) {
    round.repeated = dice == lastDice_;
  }
  lastDice_ = std::move(dice);
  remarks_ = remarks_.empty() ? output.remarks : remarks_;
  nextSeed_ = random_.below(freshSeeds);
}

check::RunResult RoundsJob::result() const {
  if (failure_) {
    return *failure_;
  }
  check::Finding finding = Examiner().judgeRounds(played_);
  finding.remarks.append_range(remarks_);
  if (finding.verdict == check::Verdict::Unreadable) {
    finding.remarks.push_back({"check.run_it"});
  }
  return {std::move(finding)};
}

}  // namespace tapet::craps
