// Reads and writes the browser's storage, and tells the user when that goes wrong. What cannot be
// read is never lost: a newer release's text stays where it is, and a damaged one is put aside.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "saved/text_form.hpp"
#include "ui/host.hpp"
#include "ui/shell/notices.hpp"

namespace tapet::ui {

class Shelves {
 public:
  Shelves(Host& host, Notices& notices) : host_(host), notices_(notices) {}

  /// Nothing if there is none that can be read. Its name starts with its screen's.
  [[nodiscard]] std::optional<saved::State> readState(Shelf shelf, std::string_view name);
  [[nodiscard]] saved::Facts readFacts(Shelf shelf);

  /// Read first: it writes nothing over what was then found unreadable.
  bool write(Shelf shelf, std::string_view name, std::string_view text);
  void discard(Shelf shelf, std::string_view name) { host_.discard(shelf, name); }
  /// An empty value removes the fact.
  void setFact(Shelf shelf, std::string_view name, std::string_view value);

  /// Says why something could not be kept, unless that has been said already.
  void complain(std::string_view key);

 private:
  template <typename Value, typename Parse>
  [[nodiscard]] std::optional<Value> read(Shelf shelf, std::string_view name, Parse parse);
  void putAside(Shelf shelf, std::string_view name, const std::string& text, saved::Fault fault);

  Host& host_;
  Notices& notices_;
  std::set<std::pair<Shelf, std::string>> untouchable_;
  std::set<std::string_view> complaints_;
};

}  // namespace tapet::ui
