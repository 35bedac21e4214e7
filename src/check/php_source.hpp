// Reads a student's PHP for the functions that it defines and calls. It is never run.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "check/examiner.hpp"
#include "formats/php/lexer.hpp"

namespace tapet::check {

using formats::isPhpProgram;

struct IncludedFile {
  std::string name;
  std::string bytes;
};

struct Includes {
  std::vector<IncludedFile> files;
  /// No other file is included, at any depth.
  bool complete = false;
};

/// The paths of the files of code that a source includes. A path is empty if only running the source would give it.
[[nodiscard]] std::vector<std::string> includedPaths(std::string_view bytes);

/// Adds the faults of the source to `finding`. Any of them turns a right verdict into a wrong one.
/// A function is not called missing while it may be in an included file that was not read.
void examineSource(std::string_view bytes, SourceRules rules, Finding& finding, const Includes& includes = {});

}  // namespace tapet::check
