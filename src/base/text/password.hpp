#pragma once

#include <string>
#include <string_view>

namespace tapet {

/// Text that may hold a server's address, made fit to quote. It errs on the side of hiding too
/// much, since a mistyped address is the one that gets quoted.
[[nodiscard]] std::string withoutPassword(std::string_view text);

/// The same for a line typed in a shell, which is cut where an option or a call may give a password.
[[nodiscard]] std::string withoutSecrets(std::string_view line);

/// Whether `text` starts as MongoDB's connection strings do.
[[nodiscard]] bool isServerAddress(std::string_view text);

}  // namespace tapet
