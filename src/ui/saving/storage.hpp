// Reads and writes the browser's storage, and tells the user when that goes wrong. What cannot be read
// is never lost: a newer release's text stays where it is, and a damaged one is put aside.
#pragma once

#include <set>
#include <string>
#include <utility>

#include "ui/saving/format.hpp"
#include "ui/shell/notices.hpp"

namespace tapet::ui {

class Storage {
 public:
  Storage(Host& host, Notices& notices) : host_(host), notices_(notices) {}

  [[nodiscard]] Host& host() const { return host_; }

  /// Passes what is stored to `use`, as `parseSaved` does. False if there is nothing that can be read.
  bool read(Scope scope, std::string_view name, const std::function<void(Json&)>& use);
  /// It never writes over a text that `read` could not put aside.
  bool write(Scope scope, std::string_view name, std::string_view text);

  /// A preference of the page, such as its language. Empty if it is not set.
  [[nodiscard]] std::string preference(Scope scope, std::string_view name);
  void setPreference(Scope scope, std::string_view name, std::string_view value);

  /// Shows a notice about saving, once for each key.
  void warnOnce(std::string_view key);
  void forgetWarnings() { warnings_.clear(); }

 private:
  [[nodiscard]] Json preferences(Scope scope);

  Host& host_;
  Notices& notices_;
  std::set<std::pair<Scope, std::string>> readOnly_;
  std::set<std::string_view> warnings_;
};

}  // namespace tapet::ui
