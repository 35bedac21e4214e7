#include "exercises/arrays/rules/steps.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "exercises/arrays/rules/generator.hpp"

namespace tapet::arrays {
namespace {

std::string valueOf(const Step& step, std::string_view name) {
  const auto found = std::ranges::find(step.variables, name, &Step::Variable::name);
  return found == step.variables.end() ? "none" : found->value.toString();
}

std::string linesOf(const std::vector<Decimal>& values, const Operation& operation) {
  const Listings listings(values);
  const Steps steps(listings, operation);
  std::string lines;
  for (std::size_t number = 0; number < steps.count(); ++number) {
    lines += (number == 0 ? "" : " ") + std::to_string(steps.at(number).line);
  }
  return lines;
}

TEST(Steps, FollowTheLinesOfThePseudocode) {
  const std::vector values{Decimal(25), Decimal(26)};
  EXPECT_EQ(linesOf(values, Input{}), "0 1 2 1 2 3");
  EXPECT_EQ(linesOf(values, sixListings[1]), "0 1 2 0 1 4 5");
  EXPECT_EQ(linesOf(values, MeanThreshold{}), "0 1 2 3 4 1 2 3 4 5 6 7 8 6 7 10 11");
  EXPECT_EQ(linesOf(values, Reverse{}), "0 1 2 0 1 2 3");
  EXPECT_EQ(linesOf(values, EvenOdd{}), "0 1 2 6 7 1 2 3 4 8");
}

/// Carries out the steps' writes on an empty output.
void expectWritesGiveTheListing(const Listings& listings, const Operation& operation) {
  const Steps steps(listings, operation);
  std::vector<std::optional<Decimal>> output(listings.size());
  for (std::size_t number = 0; number < steps.count(); ++number) {
    const Step step = steps.at(number);
    if (step.written) {
      ASSERT_EQ(steps.writing(*step.written), number);
      ASSERT_FALSE(output[*step.written]);
      output[*step.written] = std::get<Decimal>(step.sentence.arguments.front().value);
    }
    for (std::size_t position = 0; position < output.size(); ++position) {
      ASSERT_EQ(output[position].has_value(),
                position < step.filledFront || position + step.filledBack >= output.size());
    }
  }
  for (std::size_t position = 0; position < output.size(); ++position) {
    EXPECT_EQ(output[position], listings.at(operation, position).value);
  }
}

TEST(Steps, TheirWritesAreTheResult) {
  for (Seed seed = 0; seed < 24; ++seed) {
    const Listings listings(generate(1 + seed, seed % 2 == 0, seed));
    for (const Operation& operation : std::span(sixListings).subspan(1)) {
      expectWritesGiveTheListing(listings, operation);
    }
  }
}

TEST(Steps, TheVariablesAreThoseOfAPlainLoop) {
  const Listings listings(generate(600, false, 3));
  const Steps mean(listings, MeanThreshold{});
  const Steps evenOdd(listings, EvenOdd{});
  std::int64_t sum = 0;
  std::int64_t lowest = 100;
  std::int64_t front = 0;
  std::int64_t back = 599;
  for (std::size_t i = 0; i < listings.size(); ++i) {
    const std::int64_t value = listings.input()[i].wholePart();
    ASSERT_EQ(valueOf(mean.at(1 + 4 * i), "sum"), std::to_string(sum));
    sum += value;
    lowest = std::min(lowest, value);
    value % 2 == 0 ? ++front : --back;
    ASSERT_EQ(valueOf(mean.at(4 + 4 * i), "sum"), std::to_string(sum));
    ASSERT_EQ(valueOf(mean.at(4 + 4 * i), "min"), std::to_string(lowest));
    ASSERT_EQ(valueOf(evenOdd.at(4 + 4 * i), "front"), std::to_string(front));
    ASSERT_EQ(valueOf(evenOdd.at(4 + 4 * i), "back"), std::to_string(back));
  }
}

TEST(Steps, ASumMayHaveMoreDigitsThanAValue) {
  const Listings listings(std::vector(1000, Decimal(999'999'999'999'999'999)));
  EXPECT_EQ(valueOf(Steps(listings, MeanThreshold{}).at(4001), "sum"), "999999999999999999000");
}

}  // namespace
}  // namespace tapet::arrays
