// Reads a student's PHP for the functions that it defines and calls. It is never run.
#pragma once

#include <string_view>

#include "check/examiner.hpp"
#include "formats/php/lexer.hpp"

namespace tapet::check {

using formats::isPhpProgram;

/// Adds the faults of the source to `finding`. Any of them turns a right verdict into a wrong one.
void examineSource(std::string_view bytes, SourceRules rules, Finding& finding);

}  // namespace tapet::check
