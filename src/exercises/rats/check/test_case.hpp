#pragma once

#include "check/test_case.hpp"
#include "exercises/rats/rules/plague.hpp"

namespace tapet::rats {

/// Its pieces are the rats, the cats, the cheeses and then the moves.
[[nodiscard]] check::TestCase testCase(Factory factory, Reach reach);

}  // namespace tapet::rats
