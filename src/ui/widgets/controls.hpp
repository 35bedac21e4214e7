// Buttons and the like. Each draws itself, records its node and reports what the user did to it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ui/draw/icons.hpp"
#include "ui/ui.hpp"

namespace tapet::ui {

enum class Look : std::uint8_t { Normal, Primary, Quiet };

struct Button {
  std::string id;
  std::string label;
  Look look = Look::Normal;
  /// Drawn instead of the label, which a screen reader still gets.
  Icon icon = Icon::None;
  /// A shorter text to draw instead of the label. A screen reader still gets the label.
  std::string shortLabel;
  bool enabled = true;
};

/// Every screen's gold button has this id, so the focus stays on it as its meaning changes.
inline constexpr const char* primaryId = "primary";

[[nodiscard]] float buttonWidth(const Ui& ui, const std::string& label);
[[nodiscard]] bool button(Ui& ui, Rect rect, const Button& button);

[[nodiscard]] Button primary(std::string label);
/// Cuts a button off a row of actions: as wide as it needs on a desktop, and its share on a phone.
[[nodiscard]] bool action(Ui& ui, Rect& row, float share, const Button& spec);

/// A row of a list that can be opened.
struct ListItem {
  std::string id;
  std::string name;
  /// On a second line, if there is one.
  std::string detail;
  std::string value;
  Colour colour = colour::text;
};

[[nodiscard]] bool listItem(Ui& ui, Rect rect, const ListItem& item);

void link(Ui& ui, Rect rect, const std::string& id, const std::string& label, const std::string& address);

/// A labelled switch. True if it was pressed.
[[nodiscard]] bool toggle(Ui& ui, Column& column, const std::string& id, const std::string& label, bool on,
                          bool enabled = true);

/// `done` is from 0 to 1.
void progressBar(Ui& ui, Rect rect, double done, const std::string& text);

struct Slider {
  std::string id;
  std::string label;
  std::size_t position = 0;
  std::size_t last = 0;
  /// The position in words.
  std::string meaning;
};

[[nodiscard]] std::optional<std::size_t> slider(Ui& ui, Rect rect, const Slider& slider);

struct Select {
  std::string id;
  std::string label;
  std::vector<std::string> options;
  std::size_t chosen = 0;
  /// Drawn instead of the chosen option, and with no box.
  std::string shortLabel;
};

/// The browser shows the list of options itself, as suits the device.
[[nodiscard]] std::optional<std::size_t> select(Ui& ui, Rect rect, const Select& select);

}  // namespace tapet::ui
