// The mirror's nodes and the user's actions, as JSON. web/types.d.ts describes the same shapes.
#pragma once

#include <string>
#include <string_view>

#include "ui/app.hpp"

namespace tapet::browser {

[[nodiscard]] std::string describePage(ui::App& app);

[[nodiscard]] ui::Action parseAction(std::string_view json);

}  // namespace tapet::browser
