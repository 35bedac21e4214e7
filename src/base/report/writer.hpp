#pragma once

#include <functional>
#include <string_view>

namespace tapet {

/// Takes a long output piece by piece.
using Writer = std::function<void(std::string_view)>;

}  // namespace tapet
