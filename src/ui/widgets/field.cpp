#include "ui/widgets/field.hpp"

#include "base/text/text.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {

FieldEvent field(Ui& ui, Rect rect, const Field& field, const Entry& entry) {
  FieldEvent event;
  while (auto change = ui.mirror.take(field.id, Action::Kind::Change)) {
    event.typed = std::move(change->text);
  }
  event.submitted = ui.mirror.take(field.id, Action::Kind::Submit).has_value();
  const std::string& text = event.typed ? *event.typed : entry.text;

  ui.paint.fill(rect, colour::page, controlRadius);
  ui.paint.outline(rect, entry.error ? colour::loss : colour::edge, controlRadius);
  // Phones zoom in on a field whose text is smaller than 16.
  const TextStyle style{16, Weight::Regular, text.empty() ? faded(colour::muted, 0.7F) : colour::text};
  const std::string shown = text.empty() ? field.example : excerpt(text, 1000);
  Rect inner = rect.inset(12, 10);
  if (field.multiline) {
    for (const std::string_view line : ui.paint.wrap(shown, style, inner.width)) {
      if (inner.height >= style.lineHeight()) {
        ui.paint.text(inner.cutTop(style.lineHeight()), line, style);
      }
    }
  } else {
    ui.paint.text(inner, shown, style);
  }

  ui.mirror.add({.id = field.id,
                 .role = field.multiline ? Role::TextArea : Role::Field,
                 .rect = rect,
                 .label = field.label,
                 .value = text,
                 .options = {field.example},
                 .keyboard = field.digits ? "numeric" : "text",
                 .invalid = entry.error.has_value()});
  return event;
}

FieldEvent labelledField(Ui& ui, Column& column, const Field& field, const Entry& entry) {
  const Rect title = column.take(paragraphHeight(ui, field.label, style::hint, column.width), 4);
  drawParagraph(ui, title, field.label, style::hint);
  return ui::field(ui, column.take(controlHeight, 8), field, entry);
}

void fieldRow(Ui& ui, Column& column, std::span<const Field> fields, std::span<const Entry> entries,
              const std::function<void(std::size_t, const FieldEvent&)>& edited) {
  constexpr float gap = 8;
  const float pitch = (column.width + gap) / std::max(1.0F, toFloat(fields.size()));
  const float top = column.y;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    Column part{column.x + toFloat(i) * pitch, top, pitch - gap};
    if (const FieldEvent event = labelledField(ui, part, fields[i], entries[i]); event.typed || event.submitted) {
      edited(i, event);
    }
    column.y = std::max(column.y, part.y);
  }
  for (std::size_t i = 0; i < fields.size(); ++i) {
    fieldError(ui, column, fields[i].id, entries[i]);
  }
}

void fieldError(Ui& ui, Column& column, const std::string& fieldId, const Entry& entry) {
  if (!entry.error) {
    return;
  }
  const std::string text = ui.say.explain(*entry.error);
  const TextStyle style = style::hint.in(colour::loss);
  const Rect rect = column.take(paragraphHeight(ui, text, style, column.width), 8);
  drawParagraph(ui, rect, text, style);
  ui.mirror.add({.id = fieldId + "-error", .role = Role::Alert, .rect = rect, .label = text});
}

}  // namespace tapet::ui
