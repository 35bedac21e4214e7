// A server's replies as plain values. Only this folder's sources include this.
#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json.hpp>

namespace tapet::mongo {

using Json = nlohmann::ordered_json;

/// A BSON document as relaxed Extended JSON; an empty one if its text is not UTF-8.
[[nodiscard]] Json toJson(std::string_view bson);

/// An `_id` as the shell prints it, for a user to search by.
[[nodiscard]] std::string showId(const Json& id);

}  // namespace tapet::mongo
