#include "exercises/arrays/rules/listings.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace tapet::arrays {

Message titleOf(const Operation& operation) {
  if (const auto* threshold = std::get_if<Threshold>(&operation)) {
    return {"arrays.threshold", {{"at", threshold->at}}};
  }
  constexpr std::array keys{"arrays.input", "", "arrays.mean_threshold", "arrays.reversed", "arrays.even_odd"};
  return {keys.at(operation.index())};
}

void Summary::take(Decimal value) {
  sum = Decimal::fromBillionths(sum.billionths() + value.billionths());
  minimum = std::min(minimum, value);
  maximum = std::max(maximum, value);
}

Listings::Listings(std::vector<Decimal> values) : Listings(Survey(std::move(values)).advance(allTheWork).value()) {}

Survey::Survey(std::vector<Decimal> values) : firstOdd_(values.size()) {
  listings_.summary_ = {.minimum = values.at(0), .maximum = values.at(0)};
  listings_.milestones_ = {listings_.summary_};
  listings_.evenOddOrder_.resize(values.size());
  listings_.values_ = std::move(values);
  job_.forEach(listings_.values_, [this](std::uint32_t position) { take(position); });
  job_.forEach(listings_.values_, [this](std::uint32_t position) {
    listings_.equalToMean_ += std::is_eq(listings_.compareWithMean(listings_.values_[position])) ? 1U : 0U;
  });
}

void Survey::take(std::uint32_t position) {
  const Decimal value = listings_.values_[position];
  listings_.summary_.take(value);
  if ((position + 1) % Listings::valuesPerMilestone == 0) {
    listings_.milestones_.push_back(listings_.summary_);
  }
  listings_.withFraction_ += value.isWhole() ? 0U : 1U;
  // Evens fill the order from the front and odds from the back, so one pass places them all.
  listings_.evenOddOrder_[isEven(value) ? listings_.evens_++ : --firstOdd_] = position;
}

std::optional<Listings> Survey::advance(Work budget) {
  return job_.advance(budget) ? std::optional(std::move(listings_)) : std::nullopt;
}

Cell Listings::at(const Operation& operation, std::size_t position) const {
  return std::visit([this, position](const auto& chosen) { return this->cellOf(chosen, position); }, operation);
}

Cell Listings::cellOf(Input /*operation*/, std::size_t position) const {
  return {.value = values_[position], .source = position};
}

Cell Listings::cellOf(const Threshold& operation, std::size_t position) const {
  if (values_[position] <= operation.at) {
    return {.value = operation.low, .source = position, .group = Group::Low};
  }
  return {.value = operation.high, .source = position, .group = Group::High};
}

Cell Listings::cellOf(MeanThreshold /*operation*/, std::size_t position) const {
  if (std::is_lt(compareWithMean(values_[position]))) {
    return {.value = minimum(), .source = position, .group = Group::Low};
  }
  return {.value = maximum(), .source = position, .group = Group::High};
}

Cell Listings::cellOf(Reverse /*operation*/, std::size_t position) const {
  const std::size_t source = size() - 1 - position;
  return {.value = values_[source], .source = source};
}

Cell Listings::cellOf(EvenOdd /*operation*/, std::size_t position) const {
  const std::size_t source = evenOddOrder_[position];
  return {.value = values_[source], .source = source, .group = position < evens_ ? Group::Even : Group::Odd};
}

std::size_t Listings::destination(const Operation& operation, std::size_t source) const {
  if (std::holds_alternative<Reverse>(operation)) {
    return size() - 1 - source;
  }
  if (!std::holds_alternative<EvenOdd>(operation)) {
    return source;
  }
  // The evens' positions rise and the odds' fall, so either half can be searched.
  const auto odds = evenOddOrder_.begin() + static_cast<std::ptrdiff_t>(evens_);
  const auto found = isEven(values_[source]) ? std::lower_bound(evenOddOrder_.begin(), odds, source)
                                             : std::lower_bound(odds, evenOddOrder_.end(), source, std::greater{});
  return static_cast<std::size_t>(found - evenOddOrder_.begin());
}

Summary Listings::summaryOfFirst(std::size_t count) const {
  Summary summary = milestones_[count / valuesPerMilestone];
  for (const Decimal value : input().first(count).last(count % valuesPerMilestone)) {
    summary.take(value);
  }
  return summary;
}

Decimal Listings::roundedMean(int decimals) const {
  Int128 step = 1;
  for (int place = decimals; place < Decimal::fractionDigits; ++place) {
    step *= 10;
  }
  const Int128 divisor = step * static_cast<Int128>(size());
  const Int128 half = summary_.sum.billionths() < 0 ? -divisor / 2 : divisor / 2;
  return Decimal::fromBillionths((summary_.sum.billionths() + half) / divisor * step);
}

std::strong_ordering Listings::compareWithMean(Decimal value) const {
  // Multiplying both sides by the count avoids a division, and with it any rounding.
  return value.billionths() * static_cast<Int128>(size()) <=> summary_.sum.billionths();
}

}  // namespace tapet::arrays
