#pragma once

#include <cstdint>

#include "ui/draw/painter.hpp"

namespace tapet::ui {

enum class Icon : std::uint8_t { None, Back, Forward, Down, Plus, Minus, Cross, Tick, Pointer, Bin, Undo, Backspace };

void drawIcon(Painter& paint, Icon icon, Point centre, Colour colour);

}  // namespace tapet::ui
