#include "ui/widgets/controls.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/widgets/text.hpp"

namespace tapet::ui {
namespace {

constexpr float disabledOpacity = 0.4F;

/// The position that the user last chose for a slider or a select, within 0 to `last`.
std::optional<std::size_t> takeChoice(Ui& ui, const std::string& id, std::size_t last) {
  std::optional<std::size_t> chosen;
  while (const auto change = ui.mirror.take(id, Action::Kind::Change)) {
    chosen = static_cast<std::size_t>(std::clamp(change->number, 0.0, static_cast<double>(last)));
  }
  return chosen;
}

}  // namespace

float buttonWidth(const Ui& ui, const std::string& label) {
  return ui.paint.measure(label, style::strong) + 40;
}

bool button(Ui& ui, Rect rect, const Button& button) {
  const bool primary = button.look == Look::Primary;
  const bool quiet = button.look == Look::Quiet;
  const TextStyle boxed = style::strong.in(primary ? colour::onGold : colour::text);
  const TextStyle style = quiet ? style::detail.in(colour::muted) : boxed;
  bool fits = true;
  ui.paint.posed({}, {.opacity = button.enabled ? 1 : disabledOpacity}, [&] {
    if (!quiet) {
      ui.paint.fill(rect, primary ? colour::gold : colour::control, controlRadius);
    }
    if (button.icon == Icon::None) {
      const std::string& shown = button.shortLabel.empty() ? button.label : button.shortLabel;
      fits = ui.paint.text(rect.inset(6, 0), shown, style, Align::Centre);
    }
    drawIcon(ui.paint, button.icon, rect.centre(), style.colour);
  });
  ui.mirror.add({.id = button.id,
                 .role = Role::Button,
                 .rect = rect,
                 .label = button.label,
                 .disabled = !button.enabled,
                 .primary = primary,
                 .cut = !fits});
  return ui.mirror.take(button.id, Action::Kind::Press) && button.enabled;
}

Button primary(std::string label) {
  return {.id = primaryId, .label = std::move(label), .look = Look::Primary};
}

bool action(Ui& ui, Rect& row, float share, const Button& spec) {
  const float width = ui.phone ? row.width * share : std::max(128.0F, buttonWidth(ui, spec.label));
  return button(ui, row.cutLeft(std::round(width), 8), spec);
}

bool listItem(Ui& ui, Rect rect, const ListItem& item) {
  ui.paint.fill(rect, faded(colour::control, 0.6F), controlRadius);
  Rect inner = rect.inset(12, 5);
  if (!item.detail.empty()) {
    ui.paint.text(inner.cutBottom(18), item.detail, style::hint);
  }
  const TextStyle loud = style::strong.sized(14).in(item.colour);
  ui.paint.text(inner.cutRight(ui.paint.measure(item.value, loud) + 1, 12), item.value, loud);
  ui.paint.text(inner, item.name, style::body);
  ui.mirror.add({.id = item.id,
                 .role = Role::Button,
                 .rect = rect,
                 .label = item.name + (item.value.empty() ? "" : ": " + item.value) +
                          (item.detail.empty() ? "" : ". " + item.detail)});
  return ui.mirror.take(item.id, Action::Kind::Press).has_value();
}

void link(Ui& ui, Rect rect, const std::string& id, const std::string& label, const std::string& address) {
  const TextStyle style = style::detail.in(colour::data);
  rect.width = std::min(rect.width, ui.paint.measure(label, style));
  const bool fits = ui.paint.text(rect, label, style);
  ui.paint.fill({rect.x, rect.centre().y + 9, rect.width, 1}, faded(style.colour, 0.6F));
  ui.mirror.add({.id = id, .role = Role::Link, .rect = rect, .label = label, .value = address, .cut = !fits});
}

bool toggle(Ui& ui, Column& column, const std::string& id, const std::string& label, bool on, bool enabled) {
  const bool pressed = ui.mirror.take(id, Action::Kind::Press) && enabled;

  constexpr float trackWidth = 40;
  const float textHeight = paragraphHeight(ui, label, style::detail, column.width - trackWidth - 12);
  const Rect row = column.take(std::max(controlHeight, textHeight + 8));
  Rect rest = row;
  const Rect track = rest.cutRight(trackWidth, 12).resized(trackWidth, 22);
  ui.paint.posed({}, {.opacity = enabled ? 1 : 0.55F}, [&] {
    drawParagraph(ui, rest, label, style::detail);
    ui.paint.fill(track, on ? colour::win : colour::edge, 11);
    ui.paint.disc({on ? track.right() - 11 : track.x + 11, track.centre().y}, 8, on ? colour::page : colour::text);
  });
  ui.mirror.add(
      {.id = id, .role = Role::Switch, .rect = row.inset(-6, 0), .label = label, .on = on, .disabled = !enabled});
  return pressed;
}

void progressBar(Ui& ui, Rect rect, double done, const std::string& text) {
  ui.paint.fill(rect, colour::control, controlRadius);
  ui.paint.fill({rect.x, rect.y, rect.width * toFloat(done), rect.height}, rgb(0x1f4468), controlRadius);
  label(ui, rect.inset(16, 0), text, style::detail);
}

std::optional<std::size_t> slider(Ui& ui, Rect rect, const Slider& slider) {
  const auto moved = takeChoice(ui, slider.id, slider.last);
  const auto position = static_cast<double>(moved.value_or(slider.position));
  const auto last = static_cast<double>(slider.last);

  // The element's own thumb is this wide too, so the drawn one stays under the pointer.
  constexpr float thumb = 20;
  const Rect track = rect.resized(rect.width - thumb, 4);
  const float filled = slider.last == 0 ? 0 : track.width * toFloat(position / last);
  ui.paint.fill(track, colour::control, 2);
  ui.paint.fill({track.x, track.y, filled, track.height}, colour::gold, 2);
  ui.paint.disc({track.x + filled, track.centre().y}, thumb / 2 - 1, colour::gold);
  ui.mirror.add({.id = slider.id,
                 .role = Role::Slider,
                 .rect = rect,
                 .label = slider.label,
                 .value = slider.meaning,
                 .number = position,
                 .extent = last});
  return moved;
}

std::optional<std::size_t> select(Ui& ui, Rect rect, const Select& select) {
  const auto picked = takeChoice(ui, select.id, select.options.size() - 1);
  const std::size_t chosen = picked.value_or(select.chosen);
  Rect inner = rect.inset(12, 0);
  if (select.shortLabel.empty()) {
    ui.paint.fill(rect, colour::control, controlRadius);
    drawIcon(ui.paint, Icon::Down, inner.cutRight(12, 6).centre(), colour::muted);
    ui.paint.text(inner, select.options.at(chosen), style::body);
  } else {
    drawIcon(ui.paint, Icon::Down, inner.cutRight(10, 2).centre(), colour::muted);
    ui.paint.text(inner, select.shortLabel, style::detail.in(colour::muted));
  }
  ui.mirror.add({.id = select.id,
                 .role = Role::Select,
                 .rect = rect,
                 .label = select.label,
                 .number = static_cast<double>(chosen),
                 .options = select.options});
  return picked;
}

}  // namespace tapet::ui
