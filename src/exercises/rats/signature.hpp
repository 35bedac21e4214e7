#pragma once

#include "formats/classifier.hpp"

namespace tapet::rats {

/// What this exercise's files look like.
[[nodiscard]] const formats::Signature& signature();

}  // namespace tapet::rats
