#include "exercises/craps/check/rounds_job.hpp"

#include <set>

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
