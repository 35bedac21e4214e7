#include "check/cases_job.hpp"

#include <algorithm>

namespace tapet::check {
namespace {

Finding judge(const TestCase& test, const RunReply& reply) {
  const Output output = readOutput(reply.output);
  auto failed = crashOrTimeout(reply, output);
  return failed ? std::move(*failed) : test.examiner->examine(output);
}

}  // namespace

std::optional<RunRequest> CasesJob::request() const {
  if (shrinker_) {
    return shrinker_->candidate().transform([](const TestCase& test) { return RunRequest{test.file}; });
  }
  if (result_.evidence || passed_ == cases_.size()) {
    return std::nullopt;
  }
  return RunRequest{cases_[passed_].file};
}

void CasesJob::take(const RunReply& reply) {
  if (shrinker_) {
    shrinker_->take(judge(shrinker_->candidate().value(), reply));
    return;
  }
  const TestCase& test = cases_.at(passed_);
  Finding finding = judge(test, reply);
  if (finding.verdict == Verdict::Right) {
    if (passed_++ == 0) {
      result_.finding = finding;
    }
    // A mistake stays unexposed only if no case would have shown it.
    std::erase_if(result_.finding.unexposed,
                  [&](const Mistake& mistake) { return !std::ranges::contains(finding.unexposed, mistake); });
    return;
  }
  // The program was given its data, so what it printed as its input cannot replace that.
  finding.printedInput.clear();
  result_ = {finding, test.file};
  // After a timeout each try would cost the whole time limit, and an unreadable output shows no failure to keep.
  if (shrinks_ && (finding.verdict == Verdict::Wrong || finding.verdict == Verdict::Crashed)) {
    shrinker_.emplace(test, std::move(finding));
  }
}

}  // namespace tapet::check
