// Text that is both drawn and mirrored.
#pragma once

#include <string>
#include <string_view>

#include "ui/ui.hpp"

namespace tapet::ui {

/// One line.
void label(Ui& ui, Rect rect, const std::string& text, TextStyle style, Align align = Align::Left,
           Role role = Role::Text);

[[nodiscard]] float paragraphHeight(const Ui& ui, std::string_view text, TextStyle style, float width);
/// Draws wrapped text, centred in the height of `rect`, and leaves the mirror to the caller.
void drawParagraph(Ui& ui, Rect rect, std::string_view text, TextStyle style, Align align = Align::Left);
void paragraph(Ui& ui, Column& column, const std::string& text, TextStyle style);

/// A heading of the side panel.
void section(Ui& ui, Column& column, const std::string& title);
/// A name on the left and its value on the right.
void fact(Ui& ui, Column& column, const std::string& name, const std::string& value, Colour colour = colour::text);
inline constexpr float factHeight = 26;
/// The same in a row of a list, which is `factHeight` high.
void fact(Ui& ui, Rect row, const std::string& name, const std::string& value, Colour colour = colour::text);
/// A remark about the data, set off by a bar.
void note(Ui& ui, Column& column, const std::string& text);

/// Has a screen reader say `text` whenever it changes. Nothing is drawn. The stage uses `Ui::spoken`.
void announce(Ui& ui, Rect rect, const std::string& text, const std::string& id);

}  // namespace tapet::ui
