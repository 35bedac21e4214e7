// Reads a student's PHP for the functions that it defines and calls. It is never run.
#pragma once

#include <string_view>

#include "check/examiner.hpp"

namespace tapet::check {

/// Whether a file is a program, and neither its output nor the exercise's data.
[[nodiscard]] bool isPhpProgram(std::string_view bytes);

/// Adds what is amiss in the source to `finding`, which any such fault makes wrong if it was right.
void examineSource(std::string_view bytes, SourceRules rules, Finding& finding);

}  // namespace tapet::check
