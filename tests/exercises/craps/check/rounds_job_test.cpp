#include "exercises/craps/check/rounds_job.hpp"

#include <algorithm>
#include <set>

#include <fmt/ranges.h>
#include <gtest/gtest.h>

namespace tapet::craps {
namespace {

TEST(RoundsJob, AsksForRunsWithNewSeedsUntilItHasEnoughRounds) {
  RoundsJob job(5, 1);
  std::set<Seed> seeds;
  while (const auto request = job.request()) {
    EXPECT_FALSE(request->data);
    seeds.insert(request->seed);
    job.take({.output = "3 + 4 = 7\nYou win\n1 + 1 = 2\nYou lose\n"});
  }
  EXPECT_EQ(seeds.size(), 3U);
  EXPECT_EQ(job.result().finding.verdict, check::Verdict::Right);
  EXPECT_FALSE(job.result().evidence);
}

/// A program whose dice change only every `runsPerSecond` runs. `highest` is its dice's highest face.
check::Finding seededByClock(std::size_t runsPerSecond, std::uint32_t highest) {
  RoundsJob job(200, 1);
  for (std::size_t run = 0; job.request(); ++run) {
    Random random(run / runsPerSecond);
    std::vector<int> faces(200);
    std::ranges::generate(faces, [&] { return 1 + static_cast<int>(random.below(highest)); });
    Dice dice(0, faces);
    std::string output;
    for (int played = 0; played < 2; ++played) {
      const Round round = playRound(dice);
      output += fmt::format("{} {}\n{}\nYou {}\n", round.firstRoll.first, round.firstRoll.second,
                            fmt::join(round.series.dice, ", "), round.won() ? "win" : "lose");
    }
    job.take({.output = output});
  }
  return job.result().finding;
}

TEST(RoundsJob, RunsThatRepeatASeedDoNotMakeDiceUnfair) {
  const check::Finding fair = seededByClock(25, 6);
  EXPECT_EQ(fair.verdict, check::Verdict::Unreadable);
  EXPECT_EQ(fair.remarks.at(0).key, "check.repeated_dice");
  EXPECT_EQ(seededByClock(1, 6).verdict, check::Verdict::Right);
  EXPECT_EQ(seededByClock(3, 5).mistakes.at(0).name, "unfair_dice");
}

TEST(RoundsJob, StopsAtAWrongRoundAndKeepsItsOutput) {
  RoundsJob job(5, 1);
  job.take({.output = "3 + 4 = 7\nYou win\n"});
  job.take({.output = "3 + 4 = 7\nYou lose\n"});
  EXPECT_FALSE(job.request());
  EXPECT_EQ(job.result().finding.verdict, check::Verdict::Wrong);
  EXPECT_EQ(job.result().evidence.value().bytes, "3 + 4 = 7\nYou lose\n");
}

}  // namespace
}  // namespace tapet::craps
