#include "arrays/listings.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace tapet::arrays {

Listings::Listings(std::vector<Decimal> values)
    : values_(std::move(values)), minimum_(values_.at(0)), maximum_(values_.at(0)), evenOddOrder_(values_.size()) {
  // Evens fill the order from the front and odds from the back, so one pass places them all.
  std::size_t firstOdd = size();
  for (std::uint32_t position = 0; position < size(); ++position) {
    const Decimal value = values_[position];
    minimum_ = std::min(minimum_, value);
    maximum_ = std::max(maximum_, value);
    sumInBillionths_ += value.billionths();
    withFraction_ += value.isWhole() ? 0U : 1U;
    evenOddOrder_[isEven(value) ? evens_++ : --firstOdd] = position;
  }
  for (const Decimal value : values_) {
    equalToMean_ += std::is_eq(compareWithMean(value)) ? 1U : 0U;
  }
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
    return {.value = minimum_, .source = position, .group = Group::Low};
  }
  return {.value = maximum_, .source = position, .group = Group::High};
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

Decimal Listings::roundedMean(int decimals) const {
  Int128 step = 1;
  for (int place = decimals; place < Decimal::fractionDigits; ++place) {
    step *= 10;
  }
  const Int128 divisor = step * static_cast<Int128>(size());
  const Int128 half = sumInBillionths_ < 0 ? -divisor / 2 : divisor / 2;
  return Decimal::fromBillionths((sumInBillionths_ + half) / divisor * step);
}

std::strong_ordering Listings::compareWithMean(Decimal value) const {
  // Multiplying both sides by the count avoids a division, and with it any rounding.
  return value.billionths() * static_cast<Int128>(size()) <=> sumInBillionths_;
}

}  // namespace tapet::arrays
