// Finds the list in the exercise's data file, `$cadena="3 5 25";`. The file is never run.
#pragma once

#include <cstdint>
#include <string>

#include "base/error.hpp"

namespace tapet::formats {

class PhpString {
 public:
  /// Whether `character` belongs to the string assigned to `$cadena`.
  [[nodiscard]] Result<bool> take(char32_t character, Place place);
  [[nodiscard]] Result<> finish() const;

 private:
  enum class State : std::uint8_t { Code, LineComment, BlockComment, OtherString, List };

  Result<> takeCode(char32_t character, Place place);

  State state_ = State::Code;
  /// The last few characters of code, without spaces.
  std::string recent_;
  char32_t previous_ = 0;
  char32_t quote_ = 0;
  /// Where the list opened; line 0 until it does.
  Place list_;
  bool statementOpen_ = false;
};

}  // namespace tapet::formats
