#pragma once

#include <nlohmann/json.hpp>

#include "browser/exercises.hpp"
#include "ui/saving/format.hpp"

namespace tapet::ui::testing {

/// Restores a screen from a saved text, and saves it again.
inline Parsed<std::string> savedAgain(std::string_view text, Saving what = Saving::Everything) {
  std::string again;
  const auto restore = [&](const Json& json) {
    const Exercises all = browser::exercises();
    const auto named = std::ranges::find_if(all, [&](const Exercise& one) { return json.contains(one.name()); });
    const Exercise& exercise = named == all.end() ? all.front() : *named;
    const auto screen = exercise.makeScreen({});
    screen->restore(json.at(exercise.name()));
    again = savedText(exercise, *screen, what);
  };
  return parseSaved(text, restore).transform([&] { return again; });
}

}  // namespace tapet::ui::testing
