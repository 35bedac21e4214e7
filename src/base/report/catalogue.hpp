// Every sentence that a user reads, in one language. The sentences are in assets/translations.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace tapet {

enum class Language : std::uint8_t { Catalan, Spanish, English };
inline constexpr std::array languages{Language::Catalan, Language::Spanish, Language::English};

[[nodiscard]] std::string_view codeOf(Language language);
/// Understands a code or a locale's name: `ca`, `es-MX`, `en_GB.UTF-8`.
[[nodiscard]] std::optional<Language> languageOf(std::string_view locale);

class Catalogue {
 public:
  [[nodiscard]] static const Catalogue& in(Language language);

  /// The sentence for `key`. The argument `count` chooses between its singular and its plural.
  /// Text arguments lose their control characters, since they may come from a user's file.
  [[nodiscard]] std::string operator()(std::string_view key, const std::vector<Argument>& arguments = {}) const;
  [[nodiscard]] std::string operator()(const Message& message) const;
  /// "rates.json, line 3, column 8: why". `subject` is the file, option or field, and may be empty.
  [[nodiscard]] std::string explain(const Error& error, std::string_view subject = {}) const;

  [[nodiscard]] Language language() const { return language_; }
  [[nodiscard]] char decimalMark() const { return language_ == Language::English ? '.' : ','; }
  [[nodiscard]] std::string number(std::int64_t whole) const;
  [[nodiscard]] std::string number(Decimal decimal) const;
  /// With its sign: +8, -1 or 0.
  [[nodiscard]] std::string change(std::int64_t whole) const;

 private:
  struct Entry {
    std::string singular;
    std::string plural;
  };

  Catalogue(Language language, std::string_view json);
  [[nodiscard]] std::string textOf(const Argument& argument) const;

  Language language_;
  std::map<std::string, Entry, std::less<>> entries_;
};

}  // namespace tapet
