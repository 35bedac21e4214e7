#pragma once

#include <vector>

#include "check/test_case.hpp"
#include "exercises/arrays/report/data_file.hpp"

namespace tapet::arrays {

/// Its pieces are the values.
[[nodiscard]] check::TestCase testCase(std::vector<Decimal> values, ListFormat format);

}  // namespace tapet::arrays
