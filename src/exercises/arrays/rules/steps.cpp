#include "exercises/arrays/rules/steps.hpp"

#include <array>
#include <utility>

namespace tapet::arrays {
namespace {

/// The layout of an operation's pseudocode. Each turn of a loop starts with its `for`, and writes its value in the
/// third step, or in the second when printing.
struct Shape {
  std::string_view pseudocodeKey;
  std::size_t stepsPerTurn;
  std::size_t loopLine;
  std::size_t lastLine;
};

/// In the order of `Operation`.
constexpr std::array<Shape, 5> shapes{{{"code.print", 2, 1, 3},
                                       {"code.threshold", 3, 0, 5},
                                       {"code.mean_threshold", 3, 6, 11},
                                       {"code.reverse", 3, 0, 3},
                                       {"code.even_odd", 4, 1, 8}}};
/// In the loop that finds the mean: the `for`, the sum, the minimum and the maximum.
constexpr std::size_t stepsPerSummand = 4;

Decimal whole(std::size_t number) {
  return Decimal(static_cast<std::int64_t>(number));
}

/// One step of one turn of a loop.
struct Turn {
  const Listings& listings;
  std::size_t i;
  std::size_t phase;

  [[nodiscard]] Decimal value() const { return listings.input()[i]; }

  /// The step for the `for` line. The later steps of the turn start from a copy of it.
  [[nodiscard]] Step opening(std::size_t line) const {
    return {.line = line,
            .sentence = {"step.turn", {{"i", i}}},
            .variables = {{"n", whole(listings.size())}, {"i", whole(i)}},
            .nearInput = i,
            .nearOutput = i,
            .filledFront = i};
  }
  void read(Step& step) const {
    step.read = i;
    step.variables.push_back({"input[i]", value()});
  }
};

void write(Step& step, std::size_t position, Decimal value) {
  step.written = position;
  step.sentence = {"step.write", {{"value", value}, {"position", position}}};
}

Step stepOf(Input /*operation*/, Turn turn, Step step) {
  if (turn.phase > 0) {
    turn.read(step);
    ++step.line;
    ++step.filledFront;
    step.sentence = {turn.i == 0 ? "step.print_first" : "step.print", {{"value", turn.value()}}};
  }
  return step;
}

/// The `if` and its two branches, which both thresholds have.
Step chooseBetween(Turn turn, Step step, const Cell& cell, Message why) {
  if (turn.phase == 1) {
    turn.read(step);
    ++step.line;
    step.sentence = std::move(why);
  } else if (turn.phase == 2) {
    turn.read(step);
    step.read.reset();
    step.line += cell.group == Group::Low ? 2 : 4;
    ++step.filledFront;
    write(step, turn.i, cell.value);
  }
  return step;
}

Step stepOf(const Threshold& operation, Turn turn, Step step) {
  const Cell cell = turn.listings.at(operation, turn.i);
  step.variables.insert(step.variables.begin(),
                        {{"at", operation.at}, {"low", operation.low}, {"high", operation.high}});
  return chooseBetween(
      turn, std::move(step), cell,
      {cell.group == Group::Low ? "step.at_most" : "step.above", {{"value", turn.value()}, {"at", operation.at}}});
}

Step stepOf(MeanThreshold operation, Turn turn, Step step) {
  const Cell cell = turn.listings.at(operation, turn.i);
  step.knowsMean = true;
  step.variables.insert(step.variables.begin(), {{"min", turn.listings.minimum()}, {"max", turn.listings.maximum()}});
  return chooseBetween(
      turn, std::move(step), cell,
      {cell.group == Group::Low ? "step.below_mean" : "step.not_below_mean", {{"value", turn.value()}}});
}

Step stepOf(Reverse operation, Turn turn, Step step) {
  const Cell cell = turn.listings.at(operation, turn.i);
  step.line += turn.phase;
  step.nearInput = cell.source;
  if (turn.phase > 0) {
    step.variables.push_back({"j", whole(cell.source)});
    step.sentence = {"step.mirror", {{"i", turn.i}, {"j", cell.source}}};
  }
  if (turn.phase == 2) {
    step.variables.push_back({"input[j]", cell.value});
    step.read = cell.source;
    ++step.filledFront;
    write(step, turn.i, cell.value);
  }
  return step;
}

Step stepOf(EvenOdd operation, Turn turn, Step step) {
  const std::size_t size = turn.listings.size();
  const std::size_t position = turn.listings.destination(operation, turn.i);
  const bool even = turn.listings.at(operation, position).group == Group::Even;
  // Where this value goes tells how many of its kind came before it. The rest were of the other kind.
  step.filledFront = even ? position : turn.i - (size - 1 - position);
  step.nearOutput = position;
  step.filledBack = turn.i - step.filledFront;
  auto front = static_cast<std::int64_t>(step.filledFront);
  auto back = static_cast<std::int64_t>(size - 1 - step.filledBack);

  if (turn.phase > 0) {
    turn.read(step);
    step.line += turn.phase + (even || turn.phase == 1 ? 0 : 3);
    step.sentence = {even ? "step.even" : "step.odd", {{"value", turn.value()}}};
  }
  if (turn.phase >= 2) {
    ++(even ? step.filledFront : step.filledBack);
  }
  if (turn.phase == 2) {
    write(step, position, turn.value());
  } else if (turn.phase == 3) {
    step.read.reset();
    step.sentence = {even ? "step.front_moves" : "step.back_moves", {{"position", even ? ++front : --back}}};
  }
  step.variables.insert(step.variables.begin(), {{"front", Decimal(front)}, {"back", Decimal(back)}});
  return step;
}

void show(Step& step, const Summary& summary) {
  step.variables.insert(step.variables.begin(),
                        {{"sum", summary.sum}, {"min", summary.minimum}, {"max", summary.maximum}});
}

/// A turn of the loop that finds the sum, the minimum and the maximum.
Step summing(Turn turn) {
  Step step = turn.opening(1 + turn.phase);
  step.nearOutput = step.filledFront = 0;
  const Summary before = turn.listings.summaryOfFirst(turn.i);
  const Summary after = turn.listings.summaryOfFirst(turn.i + 1);
  const Argument value{"value", turn.value()};
  if (turn.phase > 0) {
    turn.read(step);
  }
  if (turn.phase == 1) {
    step.sentence = {"step.add", {value, {"sum", after.sum}}};
  } else if (turn.phase == 2) {
    step.sentence = {after.minimum == before.minimum ? "step.same_minimum" : "step.new_minimum",
                     {value, {"minimum", before.minimum}}};
  } else if (turn.phase == 3) {
    step.sentence = {after.maximum == before.maximum ? "step.same_maximum" : "step.new_maximum",
                     {value, {"maximum", before.maximum}}};
  }
  show(step, {.sum = (turn.phase >= 1 ? after : before).sum,
              .minimum = (turn.phase >= 2 ? after : before).minimum,
              .maximum = (turn.phase >= 3 ? after : before).maximum});
  return step;
}

Step findingTheMean(const Listings& listings, std::size_t number) {
  const std::size_t size = listings.size();
  if (number > 0 && number <= stepsPerSummand * size) {
    return summing({listings, (number - 1) / stepsPerSummand, (number - 1) % stepsPerSummand});
  }
  const Summary summary = listings.summaryOfFirst(number == 0 ? 0 : size);
  Step step{.line = 5,
            .sentence = {"step.mean", {{"sum", summary.sum}, {"n", size}}},
            .variables = {{"n", whole(size)}},
            .knowsMean = true};
  if (number == 0) {
    step = {.sentence = {"step.start_summary", {{"value", summary.minimum}}}, .variables = step.variables, .read = 0};
  }
  show(step, summary);
  return step;
}

}  // namespace

std::string_view Steps::pseudocodeKey() const {
  return shapes.at(operation_.index()).pseudocodeKey;
}

std::size_t Steps::stepsPerTurn() const {
  return shapes.at(operation_.index()).stepsPerTurn;
}

std::size_t Steps::stepsBeforeLoop() const {
  return std::holds_alternative<MeanThreshold>(operation_) ? 2 + stepsPerSummand * listings_.size()
                                                           : shapes.at(operation_.index()).loopLine;
}

std::size_t Steps::writing(std::size_t position) const {
  if (position >= listings_.size()) {
    return count() - 1;
  }
  const std::size_t turn =
      std::holds_alternative<EvenOdd>(operation_) ? listings_.at(operation_, position).source : position;
  return stepsBeforeLoop() + turn * stepsPerTurn() + std::min<std::size_t>(2, stepsPerTurn() - 1);
}

Step Steps::at(std::size_t number) const {
  const Shape& shape = shapes.at(operation_.index());
  const std::size_t size = listings_.size();
  const Step::Variable length{"n", whole(size)};
  if (number + 1 >= count()) {
    return {.line = shape.lastLine,
            .sentence = {"step.done"},
            .variables = {length},
            .nearInput = size - 1,
            .nearOutput = size - 1,
            .filledFront = size};
  }
  if (number >= stepsBeforeLoop()) {
    const std::size_t inLoop = number - stepsBeforeLoop();
    const Turn turn{listings_, inLoop / shape.stepsPerTurn, inLoop % shape.stepsPerTurn};
    return std::visit([&](const auto& chosen) { return stepOf(chosen, turn, turn.opening(shape.loopLine)); },
                      operation_);
  }
  if (std::holds_alternative<MeanThreshold>(operation_)) {
    return findingTheMean(listings_, number);
  }
  if (std::holds_alternative<EvenOdd>(operation_)) {
    return {.sentence = {"step.start_ends"}, .variables = {{"front", Decimal()}, {"back", whole(size - 1)}, length}};
  }
  return {.sentence = {"step.print_title"}, .variables = {length}};
}

}  // namespace tapet::arrays
