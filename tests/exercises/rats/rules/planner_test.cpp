#include "exercises/rats/rules/plan/planner.hpp"

#include <algorithm>
#include <numeric>

#include <gtest/gtest.h>

namespace tapet::rats {
namespace {

Plan planFor(const Factory& factory, Options options, Request request, Work slice = allTheWork) {
  Planner planner(std::make_shared<const Factory>(factory), options, request);
  while (true) {
    if (auto plan = planner.advance(slice)) {
      return *plan;
    }
  }
}

Factory randomFactory(Random& random, std::uint32_t side, std::size_t rats, std::size_t moves, std::size_t cheeses) {
  const auto anyCell = [&] { return Cell{static_cast<int>(random.below(side)), static_cast<int>(random.below(side))}; };
  Factory factory{
      .rats = std::vector<Rat>(rats), .cats = std::vector<Cat>(random.below(2)), .cheeses = std::vector<Cell>(cheeses)};
  for (Rat& rat : factory.rats) {
    rat.start = anyCell();
    rat.moves.resize(random.below(3) == 0 ? random.below(3) : moves);
    std::ranges::generate(rat.moves, [&] { return allMoves.at(random.below(4)); });
  }
  std::ranges::generate(factory.cats, [&] { return Cat{.cell = anyCell()}; });
  std::ranges::generate(factory.cheeses, anyCell);
  return factory;
}

bool isFree(const Factory& factory, Cell cell) {
  return !std::ranges::contains(factory.rats, cell, &Rat::start) &&
         !std::ranges::contains(factory.cats, cell, &Cat::cell) && !std::ranges::contains(factory.cheeses, cell);
}

/// The rules once more, in the plainest way. Cheeses count against the plan.
std::int64_t scoreOf(const Factory& factory, Options options, Goal goal) {
  std::int64_t caught = 0;
  std::vector<Cell> visited;
  for (const Rat& rat : factory.rats) {
    Cell cell = rat.start;
    for (std::size_t tick = options.startCell == StartCell::Counts ? 0 : 1; tick <= rat.moves.size(); ++tick) {
      cell = tick == 0 ? cell : step(cell, rat.moves[tick - 1]);
      if (std::ranges::any_of(factory.cats, [&](const Cat& cat) {
            return std::abs(cat.cell.x - cell.x) + std::abs(cat.cell.y - cell.y) <= static_cast<int>(options.reach);
          })) {
        ++caught;
        break;
      }
      visited.push_back(cell);
    }
  }
  const auto eaten = [&](Cell cheese) { return std::ranges::contains(visited, cheese); };
  return goal == Goal::Rats ? caught : -std::ranges::count_if(factory.cheeses, eaten);
}

/// Every free cell on a route, or within reach of one.
std::vector<Cell> cellsToTry(const Factory& factory, Reach reach) {
  std::vector<Cell> cells;
  for (const Rat& rat : factory.rats) {
    Cell cell = rat.start;
    for (std::size_t tick = 0; tick <= rat.moves.size(); ++tick) {
      cell = tick == 0 ? cell : step(cell, rat.moves[tick - 1]);
      std::ranges::copy_if(guardedCells(cell, reach), std::back_inserter(cells),
                           [&](Cell near) { return isFree(factory, near) && !std::ranges::contains(cells, near); });
    }
  }
  return cells;
}

std::int64_t bruteForce(Factory& factory, Options options, Goal goal, std::span<const Cell> cells, std::size_t cats) {
  std::int64_t best = scoreOf(factory, options, goal);
  for (std::size_t i = 0; cats > 0 && i < cells.size(); ++i) {
    factory.cats.push_back({.cell = cells[i]});
    best = std::max(best, bruteForce(factory, options, goal, cells.subspan(i + 1), cats - 1));
    factory.cats.pop_back();
  }
  return best;
}

std::int64_t signedFor(Goal goal, std::size_t total) {
  return static_cast<std::int64_t>(total) * (goal == Goal::Rats ? 1 : -1);
}

/// What the plan's cats really score. They must each have a free cell.
std::int64_t scoreOf(Factory factory, Options options, const Plan& plan) {
  for (const Cell cell : plan.placed) {
    EXPECT_TRUE(isFree(factory, cell));
    factory.cats.push_back({.cell = cell});
  }
  const std::int64_t score = scoreOf(factory, options, plan.goal);
  EXPECT_EQ(score, signedFor(plan.goal, plan.goal == Goal::Rats ? plan.after.ratsCaught : plan.after.cheesesEaten));
  return score;
}

/// On a small board the exchange has nearly always found the best plan already, so this starts from none.
std::int64_t wonByProofAlone(const Factory& factory, Options options, Request request) {
  Job job;
  const auto builder = std::make_unique<PuzzleBuilder>(job, factory, options, request.goal);
  EXPECT_TRUE(job.advance(allTheWork));
  std::vector<Index> posts(builder->puzzle().posts.size());
  std::ranges::iota(posts, 0);
  BranchAndBound proof(builder->puzzle(), posts, request.cats, {});
  while (proof.step()) {
  }
  return proof.best().won;
}

TEST(Planner, AgreesWithBruteForceAndItsBoundIsTrueHoweverSoonItStops) {
  Random random(6);
  int unproved = 0;
  for (int trial = 0; trial < 240; ++trial) {
    SCOPED_TRACE(trial);
    const Options options{static_cast<Reach>(trial % 4 == 0), static_cast<StartCell>(random.below(2))};
    Factory factory = randomFactory(random, 5, 7, 5, 9);
    Request request{.cats = 1 + random.below(options.reach == Reach::Cell ? 3 : 2),
                    .goal = static_cast<Goal>(trial % 3 == 0)};
    const std::int64_t best =
        bruteForce(factory, options, request.goal, cellsToTry(factory, options.reach), request.cats);

    const Plan plan = planFor(factory, options, request);
    EXPECT_EQ(plan.placed.size(), request.cats);
    EXPECT_EQ(scoreOf(factory, options, plan), best);
    EXPECT_TRUE(plan.isOptimal());

    EXPECT_EQ(scoreOf(factory, options, request.goal) + wonByProofAlone(factory, options, request), best);

    request.steps = 1 + random.below(120);
    const Plan hurried = planFor(factory, options, request);
    const std::int64_t score = scoreOf(factory, options, hurried);
    EXPECT_GE(signedFor(request.goal, hurried.bound), best);
    EXPECT_TRUE(!hurried.isOptimal() || score == best);
    unproved += hurried.isOptimal() ? 0 : 1;
  }
  EXPECT_GT(unproved, 10);
}

TEST(Planner, TwoCatsSaveWhatNeitherSavesAlone) {
  using enum Move;
  // Both rats pass three cheeses on one cell, and a third rat has one of its own.
  const Factory factory{.rats = {{.start = {-2, 0}, .moves = {Right, Right}},
                                 {.start = {2, 0}, .moves = {Left, Left}},
                                 {.start = {9, 9}, .moves = {Up, Up}}},
                        .cheeses = {{0, 0}, {0, 0}, {0, 0}, {9, 7}}};
  EXPECT_EQ(planFor(factory, {}, {.cats = 1}).after.cheesesEaten, 3U);
  const Plan two = planFor(factory, {}, {.cats = 2});
  EXPECT_EQ(two.after.cheesesEaten, 1U);
  EXPECT_TRUE(two.isOptimal());
}

TEST(Planner, SlicesChangeNothing) {
  Random random(1);
  const Factory factory = randomFactory(random, 20, 80, 30, 120);
  const Request request{.cats = 12, .steps = 300'000};
  const Plan whole = planFor(factory, {}, request);
  const Plan sliced = planFor(factory, {}, request, 7);
  EXPECT_EQ(whole.placed, sliced.placed);
  EXPECT_EQ(whole.bound, sliced.bound);
  EXPECT_FALSE(whole.isOptimal());
}

TEST(Planner, SpareCatsStayWithinTheLimitsOfAFile) {
  constexpr std::int32_t edge = farthestCoordinate;
  const Factory factory{.rats = {{.start = {edge, edge}, .moves = {Move::Right, Move::Right}}}};
  const Plan plan = planFor(factory, {}, {.cats = 50, .goal = Goal::Rats});
  EXPECT_EQ(plan.placed.size(), 50U);
  EXPECT_TRUE(std::ranges::all_of(plan.placed, [](Cell cell) { return std::max(cell.x, cell.y) <= edge; }));
  EXPECT_EQ(scoreOf(factory, {}, plan), 0);
  EXPECT_TRUE(plan.isOptimal());
}

}  // namespace
}  // namespace tapet::rats
