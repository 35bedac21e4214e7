#include "exercises/rats/rules/simulation.hpp"

#include <algorithm>
#include <cstdlib>

#include <gtest/gtest.h>

#include "base/numbers/random.hpp"

namespace tapet::rats {
namespace {

Rat rat(int x, int y, std::string_view route) {
  Rat made{.start = {.x = x, .y = y}};
  for (const char move : route) {
    made.moves.push_back(static_cast<Move>(move));
  }
  return made;
}

Cat cat(int x, int y) {
  return {.cell = {.x = x, .y = y}};
}

Plague run(Factory factory, Options options = {}) {
  return simulate(std::make_shared<const Factory>(std::move(factory)), options);
}

Totals totals(std::size_t caught, std::size_t eaten) {
  return {.ratsCaught = caught, .cheesesEaten = eaten};
}

TEST(Plague, TheStatementsExample) {
  const Plague plague = run({.rats = {rat(0, 1, "^>vv>>"), rat(4, 0, "<<<vv"), rat(4, 2, "^<<")},
                             .cats = {cat(2, 1)},
                             .cheeses = {{1, 0}, {3, 1}, {2, 2}, {0, 2}}});
  EXPECT_EQ(plague.totals, totals(1, 3));
  EXPECT_EQ(plague.lastTick, 6U);
  const auto caught = std::ranges::find(plague.events, Event::Kind::Caught, &Event::kind);
  ASSERT_NE(caught, plague.events.end());
  EXPECT_EQ(std::pair(caught->rat, caught->tick), std::pair(2U, 3U));
  EXPECT_EQ(plague.otherStartCell, std::nullopt);
}

TEST(Plague, TheEarliestRatEatsAllOnACellAndTiesGoByTheData) {
  const Plague plague = run({.rats = {rat(-2, 0, ">>"), rat(1, 0, "<"), rat(0, 1, "^")}, .cheeses = {{0, 0}, {0, 0}}});
  ASSERT_EQ(plague.bestRats.size(), 1U);
  EXPECT_EQ(plague.bestRats[0].who, 1U);
  EXPECT_EQ(plague.bestRats[0].count, 2U);
}

TEST(Plague, ACaughtRatStopsAndAGuardedCheeseIsSafe) {
  const Factory factory{
      .rats = {rat(0, 0, ">>>>")}, .cats = {cat(3, 0), cat(3, 0)}, .cheeses = {{1, 0}, {2, 0}, {3, 0}, {4, 0}}};
  EXPECT_EQ(run(factory).totals, totals(1, 2));
  EXPECT_EQ(run(factory).bestCats.at(0).who, 0U);
  EXPECT_EQ(run(factory, {.reach = Reach::Adjacent}).totals, totals(1, 1));
}

TEST(Plague, TheStartingCellCanBeReadEitherWay) {
  const Factory factory{.rats = {rat(0, 0, ">"), rat(5, 5, "")}, .cats = {cat(0, 0)}, .cheeses = {{5, 5}}};
  EXPECT_EQ(run(factory).totals, totals(1, 1));
  EXPECT_EQ(run(factory).otherStartCell, totals(0, 0));
  EXPECT_EQ(run(factory, {.startCell = StartCell::Ignored}).totals, totals(0, 0));
}

TEST(Plague, RankingsKeepFiveWithoutZeros) {
  std::vector<Index> order;
  for (const Score score : topFive(std::vector<std::size_t>{1, 0, 3, 1, 3, 1, 2, 1})) {
    order.push_back(score.who);
  }
  EXPECT_EQ(order, (std::vector<Index>{2, 4, 6, 0, 3}));
  EXPECT_EQ(topFive(std::vector<std::size_t>{0, 1}).size(), 1U);
}

Factory randomFactory(Random& random) {
  const auto coordinate = [&] { return static_cast<int>(random.below(7)) - 3; };
  Factory factory;
  for (auto count = random.below(8); count > 0; --count) {
    std::string route(random.below(12), ' ');
    std::ranges::generate(route, [&] { return std::string_view("^v<>")[random.below(4)]; });
    factory.rats.push_back(rat(0, 0, route));
    factory.rats.back().start = {.x = coordinate(), .y = coordinate()};
  }
  factory.cats.resize(random.below(4));
  for (Cat& placed : factory.cats) {
    placed.cell = {.x = coordinate(), .y = coordinate()};
  }
  factory.cheeses.resize(random.below(20));
  std::ranges::generate(factory.cheeses, [&] { return Cell{.x = coordinate(), .y = coordinate()}; });
  return factory;
}

/// The rules as they are told, tick by tick, with no cleverness.
Totals playTickByTick(Factory factory, Options options) {
  Totals result;
  for (std::size_t tick = options.startCell == StartCell::Counts ? 0 : 1; tick < 12; ++tick) {
    result.ratsCaught += std::erase_if(factory.rats, [&](Rat& walker) {
      if (tick > walker.moves.size()) {
        return false;
      }
      walker.start = tick == 0 ? walker.start : step(walker.start, walker.moves[tick - 1]);
      const bool caught = std::ranges::any_of(factory.cats, [&](const Cat& hunter) {
        const int distance = std::abs(hunter.cell.x - walker.start.x) + std::abs(hunter.cell.y - walker.start.y);
        return distance <= (options.reach == Reach::Adjacent ? 1 : 0);
      });
      result.cheesesEaten += caught ? 0 : std::erase(factory.cheeses, walker.start);
      return caught;
    });
  }
  return result;
}

Options randomOptions(Random& random) {
  return {.reach = static_cast<Reach>(random.below(2)), .startCell = static_cast<StartCell>(random.below(2))};
}

TEST(PlagueProperty, BothReadingsMatchATickByTickGame) {
  Random random(1);
  for (int trial = 0; trial < 500; ++trial) {
    const Factory factory = randomFactory(random);
    Options options = randomOptions(random);
    const Plague plague = run(factory, options);
    ASSERT_EQ(plague.totals, playTickByTick(factory, options)) << "trial " << trial;
    options.startCell = options.startCell == StartCell::Counts ? StartCell::Ignored : StartCell::Counts;
    ASSERT_EQ(plague.otherStartCell.value_or(plague.totals), playTickByTick(factory, options)) << "trial " << trial;
  }
}

TEST(PlagueProperty, TheOrderOfDocumentsNeverChangesTheTotals) {
  Random random(2);
  for (int trial = 0; trial < 500; ++trial) {
    Factory factory = randomFactory(random);
    const Options options = randomOptions(random);
    const Totals before = run(factory, options).totals;
    random.shuffle(std::span(factory.rats));
    random.shuffle(std::span(factory.cats));
    random.shuffle(std::span(factory.cheeses));
    ASSERT_EQ(run(factory, options).totals, before) << "trial " << trial;
  }
}

TEST(Simulation, AdvancesInSlices) {
  Simulation simulation(
      std::make_shared<const Factory>(Factory{.rats = {rat(0, 0, ">"), rat(0, 1, ">")}, .cheeses = {{1, 0}, {1, 1}}}),
      {});
  std::optional<Plague> plague;
  int slices = 0;
  for (; !plague; ++slices) {
    EXPECT_LT(simulation.progress(), 1);
    plague = simulation.advance(1);
  }
  EXPECT_GT(slices, 4);
  EXPECT_EQ(plague.value_or(Plague{}).totals, totals(0, 2));
}

}  // namespace
}  // namespace tapet::rats
