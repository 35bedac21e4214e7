// Results as JSON. Scripts rely on these keys: more may be added, and none may change.
#pragma once

#include <span>

#include "exercises/arrays/report/sentences.hpp"

namespace tapet::arrays {

/// Each listing under its key, with every digit. It is written in pieces, since a list may be very long.
void writeJson(const Listings& listings, std::span<const Operation> operations, std::span<const std::string_view> keys,
               const Writer& write);

}  // namespace tapet::arrays
