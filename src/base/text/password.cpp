#include "base/text/password.hpp"

namespace tapet {

std::string withoutPassword(std::string_view text) {
  constexpr std::string_view schemeEnd = "://";
  const std::size_t scheme = text.find(schemeEnd);
  const bool hasScheme = scheme != std::string_view::npos && scheme == text.find(':');
  const std::size_t colon = text.find(':', hasScheme ? scheme + schemeEnd.size() : 0);
  std::string safe(text);
  if (const std::size_t lastAt = text.rfind('@'); lastAt != std::string_view::npos && colon < lastAt) {
    safe.replace(colon + 1, lastAt - colon - 1, "…");
  }
  // Options carry secrets too, such as that of a key file.
  if (const std::size_t options = safe.find('?'); hasScheme && options != std::string::npos) {
    safe.replace(options + 1, std::string::npos, "…");
  }
  return safe;
}

std::string withoutSecrets(std::string_view line) {
  std::string safe = withoutPassword(line);
  for (const std::string_view sign : {" -p", "password", "Password", "PASSWORD", "auth(", "pwd"}) {
    if (const std::size_t found = safe.find(sign); found != std::string::npos) {
      safe.replace(found + sign.size(), std::string::npos, "…");
    }
  }
  return safe;
}

bool isServerAddress(std::string_view text) {
  return text.starts_with("mongodb://") || text.starts_with("mongodb+srv://");
}

}  // namespace tapet
