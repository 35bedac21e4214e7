#pragma once

#include <memory>
#include <string>

#include "formats/classifier.hpp"
#include "ui/workspace/request.hpp"

namespace tapet::ui {

/// A file, or a pasted text, that has been handed to the checker.
struct Submission {
  DataFile file;
  formats::FileKind kind{.role = formats::FileKind::Role::Output};
  Result<std::shared_ptr<const std::string>> bytes;

  /// Only the user can tell a list of data from an output that has nothing but numbers.
  [[nodiscard]] bool mayBeData() const { return kind.readsAsData || kind.role == formats::FileKind::Role::SavedState; }
};

}  // namespace tapet::ui
