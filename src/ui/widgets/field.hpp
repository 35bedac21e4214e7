// Text fields. While one is being edited, its native element shows and covers what is drawn here.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "ui/ui.hpp"

namespace tapet::ui {

/// What a field holds, and why that was refused. Typing clears the refusal.
struct Entry {
  std::string text;
  std::optional<Error> error;

  /// The value of `result`; or nothing, and then its error is kept for showing.
  template <typename Value>
  std::optional<Value> accept(Result<Value> result) {
    error = result ? std::nullopt : std::optional(result.error());
    return result ? std::optional(std::move(*result)) : std::nullopt;
  }
};

struct Field {
  std::string id;
  std::string label;
  /// Shown while it is empty.
  std::string example;
  /// Only digits are wanted, so a phone may show its number pad.
  bool digits = false;
  bool multiline = false;
};

struct Edit {
  bool changed = false;
  /// Enter was pressed.
  bool submitted = false;
};

/// The box alone.
Edit field(Ui& ui, Rect rect, const Field& field, Entry& entry);
/// The box with its label above it.
Edit labelledField(Ui& ui, Column& column, const Field& field, Entry& entry);

/// Labelled fields side by side, with their errors under them. `edited` hears of each that is typed in or submitted.
void fieldRow(Ui& ui, Column& column, std::span<const Field> fields, std::span<Entry> entries,
              const std::function<void(std::size_t, Edit)>& edited);

/// The entry's error, if it has one.
void fieldError(Ui& ui, Column& column, const std::string& fieldId, const Entry& entry);

}  // namespace tapet::ui
