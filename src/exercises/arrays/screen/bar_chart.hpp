#pragma once

#include "exercises/arrays/rules/listings.hpp"
#include "exercises/arrays/screen/strip.hpp"
#include "ui/ui.hpp"

namespace tapet::arrays::screen {

using namespace ui;

/// A bar over each cell in view, the mean across them, and the scale in `axis`.
void drawBarChart(Ui& ui, Rect plot, Rect axis, const Listings& listings, const Strip& strip);

/// A small picture of a whole long list, with the part in view framed. A tap or a drag moves that part.
void drawOverview(Ui& ui, Rect rect, const Listings& listings, Strip& strip);

}  // namespace tapet::arrays::screen
