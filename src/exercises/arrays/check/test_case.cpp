#include "exercises/arrays/check/test_case.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "exercises/arrays/check/examiner.hpp"

namespace tapet::arrays {

check::TestCase testCase(std::vector<Decimal> values, ListFormat format) {
  constexpr std::array names{"data15", "data15.json", "data15.csv"};
  check::TestCase test{.file = {.name = names.at(static_cast<std::size_t>(format))},
                       .examiner = std::make_shared<Examiner>(std::make_shared<Listings>(values)),
                       .pieces = values.size()};
  writeList(values, format, [&](std::string_view text) { test.file.bytes += text; });
  // Leaving a value out moves the mean, which can hide a mistake in it. A mean of 1.5 shows such a mistake.
  test.tiny = [format] { return testCase({Decimal(1), Decimal(2)}, format); };
  test.without = [values = std::move(values), format](std::size_t first, std::size_t count) {
    std::vector<Decimal> kept(std::from_range, std::span(values).first(first));
    kept.append_range(std::span(values).subspan(std::min(first + count, values.size())));
    // A listing of one value has no # to be recognised by, and that value equals the mean.
    return kept.size() < 2 ? std::nullopt : std::optional(testCase(std::move(kept), format));
  };
  return test;
}

}  // namespace tapet::arrays
