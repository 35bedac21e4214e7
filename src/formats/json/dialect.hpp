// Rewrites a value as a shell prints it, or as a person types it, into strict JSON.
//
// It accepts comments, trailing commas, keys with no quotes, other kinds of quotes, and calls
// such as NumberLong(3) and ObjectId('…'). Nothing is ever run. It only rewrites tokens. Anything
// that it does not know stays as it is, and the JSON parser then refuses it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace tapet::formats {

struct StrictJson {
  struct Piece {
    std::uint32_t end = 0;
    std::uint32_t sourceEnd = 0;
  };

  std::string text;
  /// Where each token ends, here and in the source.
  std::vector<Piece> pieces;

  /// The last byte, in the source, of the token that gave byte `offset` of `text`.
  [[nodiscard]] std::size_t sourceOf(std::size_t offset) const;
};

/// Whether the text was typed at a shell's prompt, so that its lines may start with `...`.
enum class Origin : std::uint8_t { File, Prompt };

/// `source` stands at `start` in its file. It is refused if a shell has left part of it out.
[[nodiscard]] Result<StrictJson> toStrictJson(std::string_view source, Place start = {}, Origin origin = Origin::File);

}  // namespace tapet::formats
