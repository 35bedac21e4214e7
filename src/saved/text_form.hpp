// States as JSON, which docs/saved-state.md describes. Whatever any release has written must still
// be read: add keys that may be absent, or raise the version and go on reading the older ones.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "saved/state.hpp"

namespace tapet::saved {

inline constexpr int formatVersion = 1;

/// The page's own few facts, such as its language.
using Facts = std::map<std::string, std::string, std::less<>>;

enum class Fault : std::uint8_t { Damaged, Newer };

template <typename Value>
using Read = std::expected<Value, Fault>;

[[nodiscard]] std::string textOf(const State& state);
[[nodiscard]] std::string textOf(const Facts& facts);

/// Anyone may have written the text. A state that is returned is within every limit, and its moves are legal.
[[nodiscard]] Read<State> readState(std::string_view text);
[[nodiscard]] Read<Facts> readFacts(std::string_view text);

/// Whether a file that starts so holds a state.
[[nodiscard]] bool looksLikeState(std::string_view head);

}  // namespace tapet::saved
