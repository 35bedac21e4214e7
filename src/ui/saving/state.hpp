// What each screen's state must offer in order to be saved and shared. See docs/saved-state.md.
#pragma once

#include <cstdint>
#include <string>

#include <nlohmann/json_fwd.hpp>

namespace tapet::ui {

using Json = nlohmann::json;

/// Which part of a state is written as JSON.
enum class Saving : std::uint8_t {
  Everything,
  /// For someone else: it needs nothing that this browser keeps.
  ToShare,
  /// Only the data, the edits or the moves. Two states are the same work if this part is the same.
  WorkOnly,
};

/// How a piece of work is named in the list of recent work.
struct WorkSummary {
  /// A file's or a player's. It may be empty.
  std::string name;
  std::int64_t count = 0;
  bool edited = false;
};

}  // namespace tapet::ui
