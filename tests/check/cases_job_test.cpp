#include "check/cases_job.hpp"

#include <functional>

#include <gtest/gtest.h>

namespace tapet::check {
namespace {

constexpr Mistake dropsX{"drops_x"};
constexpr Mistake dropsY{"drops_y"};

/// A tiny exercise: the program must print its input.
class EchoExaminer final : public Examiner {
 public:
  explicit EchoExaminer(std::string input) : input_(std::move(input)) {}
  [[nodiscard]] std::vector<Part> parts() const override { return {}; }

 private:
  [[nodiscard]] Finding judge(std::string_view text) const override {
    if (text.starts_with('?')) {
      return {.verdict = Verdict::Unreadable};
    }
    Finding finding{.verdict = text == input_ + '\n' ? Verdict::Right : Verdict::Wrong};
    for (const auto& [letter, mistake] : {std::pair('x', dropsX), std::pair('y', dropsY)}) {
      if (!text.contains(letter)) {
        (input_.contains(letter) ? finding.mistakes : finding.unexposed).push_back(mistake);
      }
    }
    return finding;
  }

  std::string input_;
};

TestCase caseOf(const std::string& input) {
  return {.file = {"input", input},
          .examiner = std::make_shared<EchoExaminer>(input),
          .pieces = input.size(),
          .without = [input](std::size_t first, std::size_t count) {
            const std::string kept = std::string(input).erase(first, count);
            return kept.empty() ? std::nullopt : std::optional(caseOf(kept));
          }};
}

/// Stands for the runner and the program together.
using Program = std::function<RunReply(std::string input)>;

RunReply echoWithoutX(std::string input) {
  std::erase(input, 'x');
  return {.output = std::move(input)};
}

/// Returns the input of each run.
std::vector<std::string> complete(RunJob& job, const Program& program) {
  std::vector<std::string> inputs;
  while (const auto request = job.request()) {
    job.take(program(inputs.emplace_back(request->data.value().bytes)));
  }
  return inputs;
}

std::string evidenceOf(const RunJob& job) {
  return job.result().evidence.value().bytes;
}

TEST(CasesJob, ARightProgramRunsOnceOnEachCase) {
  CasesJob job({caseOf("ab"), caseOf("ay")}, true);
  EXPECT_EQ(complete(job, echoWithoutX), (std::vector<std::string>{"ab", "ay"}));
  EXPECT_EQ(job.result().finding.verdict, Verdict::Right);
  EXPECT_EQ(job.result().finding.unexposed, std::vector{dropsX});
  EXPECT_FALSE(job.result().evidence);
}

TEST(CasesJob, StopsAtTheFirstFailure) {
  CasesJob job({caseOf("ab"), caseOf("axb"), caseOf("x")}, false);
  EXPECT_EQ(complete(job, echoWithoutX).size(), 2U);
  EXPECT_EQ(job.result().finding.verdict, Verdict::Wrong);
  EXPECT_EQ(evidenceOf(job), "axb");
}

TEST(CasesJob, ShrinksByHalvesAndThenBySmallerParts) {
  CasesJob job({caseOf("abcdexgh")}, true);
  EXPECT_EQ(complete(job, echoWithoutX), (std::vector<std::string>{"abcdexgh", "exgh", "gh", "ex", "x"}));
  EXPECT_EQ(evidenceOf(job), "x");
  EXPECT_EQ(job.result().finding.mistakes, std::vector{dropsX});
}

TEST(CasesJob, WaitsForItsReplyAndMayBeStoppedWhileShrinking) {
  CasesJob job({caseOf("abxd")}, true);
  EXPECT_FALSE(job.isShrinking());
  job.take(echoWithoutX("abxd"));
  ASSERT_TRUE(job.isShrinking());
  EXPECT_EQ(job.request().value().data.value().bytes, "xd");
  EXPECT_EQ(job.request().value().data.value().bytes, "xd");
  EXPECT_EQ(job.result().finding.verdict, Verdict::Wrong);
  EXPECT_EQ(evidenceOf(job), "abxd");
}

TEST(CasesJob, TriesTheTinyCaseFirstAndKeepsItOnlyIfItFails) {
  for (const std::string tiny : {"x", "q"}) {
    TestCase test = caseOf("abxd");
    test.tiny = [&] { return caseOf(tiny); };
    CasesJob job({test}, true);
    const auto inputs = complete(job, echoWithoutX);
    EXPECT_EQ(inputs.at(1), tiny);
    EXPECT_EQ(inputs.size() == 2, tiny == "x");
    EXPECT_EQ(evidenceOf(job), "x");
  }
}

TEST(CasesJob, ACrashIsNotShrunkIntoAnotherCrash) {
  CasesJob job({caseOf("abcdexgh")}, true);
  complete(job, [](const std::string& input) -> RunReply {
    if (input.size() < 3) {
      return {.code = 1, .errors = "too short"};
    }
    return input.contains('x') ? RunReply{.code = 1, .errors = "an x"} : RunReply{.output = input};
  });
  EXPECT_EQ(job.result().finding.verdict, Verdict::Crashed);
  EXPECT_EQ(evidenceOf(job), "xgh");
}

TEST(CasesJob, ATimeoutOrAnUnreadableOutputIsNotShrunk) {
  for (const auto& [reply, verdict] : {std::pair(RunReply{.ending = RunReply::Ending::OutOfTime}, Verdict::Timeout),
                                       std::pair(RunReply{.ending = RunReply::Ending::TooMuchOutput}, Verdict::Timeout),
                                       std::pair(RunReply{.output = "?"}, Verdict::Unreadable)}) {
    CasesJob job({caseOf("abcd")}, true);
    job.take(reply);
    EXPECT_FALSE(job.request());
    EXPECT_EQ(job.result().finding.verdict, verdict);
    EXPECT_EQ(evidenceOf(job), "abcd");
  }
}

TEST(CasesJob, ShrinkingEndsAtItsLimitOfRuns) {
  const std::string large(300, 'a');
  CasesJob job({caseOf(large)}, true);
  const auto inputs =
      complete(job, [&](const std::string& input) { return RunReply{.output = input == large ? "b" : input}; });
  EXPECT_EQ(std::ssize(inputs), 1 + Shrinker::mostRuns);
  EXPECT_EQ(evidenceOf(job), large);
}

}  // namespace
}  // namespace tapet::check
