// Text fields. While one is being edited, its native element shows and covers what is drawn here.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "ui/entry.hpp"
#include "ui/ui.hpp"

namespace tapet::ui {

struct Field {
  std::string id;
  std::string label;
  /// Shown while it is empty.
  std::string example;
  /// Only digits are wanted, so a phone may show its number pad.
  bool digits = false;
  bool multiline = false;
};

struct FieldEvent {
  /// The new text, if it has changed.
  std::optional<std::string> typed;
  /// Enter was pressed.
  bool submitted = false;
};

/// The box alone.
FieldEvent field(Ui& ui, Rect rect, const Field& field, const Entry& entry);
/// The box with its label above it.
FieldEvent labelledField(Ui& ui, Column& column, const Field& field, const Entry& entry);

/// Labelled fields side by side, with their errors under them. `edited` gets the event of each one.
void fieldRow(Ui& ui, Column& column, std::span<const Field> fields, std::span<const Entry> entries,
              const std::function<void(std::size_t, const FieldEvent&)>& edited);

/// The entry's error, if it has one.
void fieldError(Ui& ui, Column& column, const std::string& fieldId, const Entry& entry);

}  // namespace tapet::ui
