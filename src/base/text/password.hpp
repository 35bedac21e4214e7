#pragma once

#include <string>
#include <string_view>

namespace tapet {

/// The text without the password of any server's address in it. In doubt it hides too much,
/// because the addresses that errors quote are often mistyped.
[[nodiscard]] std::string withoutPassword(std::string_view text);

/// The same for a line typed in a shell, which is cut where an option or a call may give a password.
[[nodiscard]] std::string withoutSecrets(std::string_view line);

/// Whether `text` starts as MongoDB's connection strings do.
[[nodiscard]] bool isServerAddress(std::string_view text);

}  // namespace tapet
