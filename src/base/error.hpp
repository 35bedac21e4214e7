// Errors and notes as values. Each names a sentence and its arguments, and the catalogue puts it into words.
#pragma once

#include <concepts>
#include <cstdint>
#include <expected>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "base/numbers/decimal.hpp"

namespace tapet {

/// What fills `{name}` in a sentence. Numbers are written as the reader's language writes them.
struct Argument {
  Argument(std::string_view called, std::string_view text) : name(called), value(std::string(text)) {}
  Argument(std::string_view called, Decimal number) : name(called), value(number) {}
  template <std::integral Count>
  Argument(std::string_view called, Count count) : name(called), value(static_cast<std::int64_t>(count)) {}

  std::string_view name;
  std::variant<std::string, Decimal, std::int64_t> value;
};

/// A sentence that is not translated yet: a key of the catalogues in assets/translations.
struct Message {
  std::string_view key;
  std::vector<Argument> arguments;
};

/// A place in a file. Each part counts from 1, and 0 means that it does not apply.
struct Place {
  std::int64_t line = 0;
  std::int64_t column = 0;
  std::int64_t document = 0;
  /// In a file that has no lines.
  std::int64_t byte = 0;
};

struct Error {
  Message message;
  Place place;
  /// On a server, the `_id` of the document at fault.
  std::string documentId;
  /// The input is not to blame: a disk or a server has failed.
  bool outside = false;
};

template <typename Value = void>
using Result = std::expected<Value, Error>;

[[nodiscard]] inline std::unexpected<Error> failure(std::string_view key, std::vector<Argument> arguments = {},
                                                    Place place = {}) {
  return std::unexpected(Error{.message = {.key = key, .arguments = std::move(arguments)}, .place = place});
}

[[nodiscard]] inline std::unexpected<Error> outsideFailure(std::string_view key, std::vector<Argument> arguments = {}) {
  return std::unexpected(Error{.message = {.key = key, .arguments = std::move(arguments)}, .outside = true});
}

}  // namespace tapet
