#pragma once

#include <string>
#include <vector>

namespace tapet {

/// A part of a longer explanation, which each front end lays out in its own way. Any piece may be empty.
struct Section {
  std::string title;
  std::vector<std::string> paragraphs;
  /// The first row is the header. The first column is aligned left, and the others right.
  std::vector<std::vector<std::string>> table;
};

}  // namespace tapet
