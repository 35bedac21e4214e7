#include "base/job.hpp"

#include <map>

#include <gtest/gtest.h>

#include "base/flat_map.hpp"
#include "base/text/password.hpp"

namespace tapet {
namespace {

TEST(Job, RunsItsStagesInOrderAndInSlices) {
  Random random(1);
  for (const std::size_t size : {0U, 1U, 1024U, 1025U, 5000U}) {
    const std::vector<int> turns(size);
    std::vector<std::uint32_t> drawn;
    std::vector<std::uint32_t> expected;
    Job job;
    job.forEach(turns, [&](std::size_t /*turn*/) { drawn.push_back(random.below(999)); });
    job.then([&] { expected = drawn; });
    job.sort(drawn, std::identity{});
    std::size_t slices = 1;
    for (double before = 0; !job.advance(400); ++slices) {
      EXPECT_LE(std::exchange(before, job.progress()), job.progress());
    }
    std::ranges::sort(expected);
    EXPECT_EQ(drawn, expected);
    EXPECT_EQ(drawn.size(), size);
    EXPECT_GT(slices, size / 101);
  }
}

TEST(FlatMap, AgreesWithTheStandardOne) {
  Random random(2);
  FlatMap<int> flat;
  std::map<std::uint64_t, int> standard;
  for (int i = 0; i < 3000; ++i) {
    const std::uint64_t key = std::uint64_t{random.below(2000)} << 32;
    ASSERT_EQ(flat[key], standard.contains(key) ? standard[key] : 0);
    const auto [value, isNew] = flat.insert(key);
    ASSERT_EQ(isNew, !standard.contains(key));
    value = standard[key] = i;
  }
}

TEST(Password, IsLeftOutOfAnythingLikeAnAddress) {
  EXPECT_EQ(withoutPassword("mongodb://anna:s3cret@host/db"), "mongodb://anna:…@host/db");
  EXPECT_EQ(withoutPassword("mongo://anna:s3@c/r?e:t@host?key=s3cret"), "mongo://anna:…@host?…");
  EXPECT_EQ(withoutPassword("anna:s3://cret@host"), "anna:…@host");
  EXPECT_EQ(withoutPassword("mongodb://host?key=s3c@ret"), "mongodb://host?…");
  EXPECT_EQ(withoutSecrets("mongosh -u anna -p s3cret"), "mongosh -u anna -p…");
  EXPECT_EQ(withoutSecrets("db.auth('anna', 's3cret')"), "db.auth(…");
  EXPECT_EQ(withoutPassword("notes@2026: què?.txt"), "notes@2026: què?.txt");
}

}  // namespace
}  // namespace tapet
