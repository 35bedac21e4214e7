// Helpers for a screen's `readState` and `writeState`. Anyone may have written the JSON, so every value is checked.
// nlohmann throws at a missing key or a wrong type, and these throw at a bad value.
#pragma once

#include <expected>
#include <limits>
#include <ranges>
#include <stdexcept>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "base/numbers/random.hpp"
#include "ui/saving/state.hpp"
#include "ui/workspace/request.hpp"

namespace tapet::ui {

inline void require(bool holds) {
  if (!holds) {
    throw std::invalid_argument("a damaged state");
  }
}

template <typename Value, typename Why>
Value valid(std::expected<Value, Why> result) {
  require(result.has_value());
  return *std::move(result);
}

template <typename Number = std::size_t>
Number wholeIn(const Json& json, std::int64_t least = 0, std::int64_t most = std::numeric_limits<std::int32_t>::max()) {
  require(json.is_number_integer() && (!json.is_number_unsigned() || json.get<std::uint64_t>() <= largestSeed));
  const auto number = json.get<std::int64_t>();
  require(number >= least && number <= most);
  return static_cast<Number>(number);
}

inline Seed seedIn(const Json& json) {
  return wholeIn<Seed>(json, 0, largestSeed);
}

inline const std::string& textIn(const Json& json) {
  return json.get_ref<const std::string&>();
}

inline const Json::array_t& listIn(const Json& json) {
  return json.get_ref<const Json::array_t&>();
}

/// Splits a text at spaces, and calls `read` on each word.
template <typename ReadWord>
auto wordsIn(const Json& json, ReadWord read) {
  std::vector<decltype(read(std::string_view()))> items;
  for (const auto word : std::views::split(textIn(json), ' ')) {
    require(!word.empty());
    items.push_back(read(std::string_view(word)));
  }
  return items;
}

template <typename Items, typename Spell>
std::string joined(const Items& items, char separator, Spell spell) {
  std::string text;
  for (const auto& item : items) {
    text += spell(item);
    text += separator;
  }
  text.resize(text.empty() ? 0 : text.size() - 1);
  return text;
}

inline std::string withCommas(const std::vector<int>& numbers) {
  return joined(numbers, ',', [](int number) { return std::to_string(number); });
}

inline DataFile fileIn(const Json& json) {
  const bool hosted = json.value("hosted", false);
  return {.name = textIn(json.at("name")), .hosted = hosted, .key = hosted ? "" : json.value("key", "")};
}

/// Whether the data is to be read from the state, under `dataKey`, and not from its file.
inline bool holdsData(const Json& json, std::string_view dataKey) {
  return fileIn(json).needsDataIn(Saving::Everything) || json.contains(dataKey);
}

/// Returns true if the data itself must be written too.
[[nodiscard]] inline bool writeFile(const DataFile& file, Json& json, Saving what) {
  json["name"] = file.name;
  if (file.hosted) {
    json["hosted"] = true;
  } else if (!file.needsDataIn(what)) {
    json["key"] = file.key;
  }
  return file.needsDataIn(what);
}

}  // namespace tapet::ui
