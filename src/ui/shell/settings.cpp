#include "ui/shell/settings.hpp"

#include <optional>
#include <string>

#include "base/text/text.hpp"
#include "formats/document_reader.hpp"

namespace tapet::ui {
namespace {

class SettingsVisitor final : public formats::DocumentVisitor {
 public:
  void beginDocument() override { unknown_.reset(); }
  void open(formats::Container /*container*/) override {}
  void close() override {}
  [[nodiscard]] bool expectsContainer() const override { return false; }

  void key(std::string_view name) override {
    if (foldSpelling(name) != "hideanswers" && !unknown_) {
      unknown_ = name;
    }
  }

  void scalar(formats::Scalar value) override {
    const std::string word = foldSpelling(value.text);
    settings.hidesArrays |= word == "true" || word == "arrays";
    settings.hidesRats |= word == "true" || word == "rats";
    if (!std::ranges::contains(known, word) && !unknown_) {
      unknown_ = value.text;
    }
  }

  Result<> endDocument(Place start) override {
    return unknown_ ? failure("page.bad_setting", {{"text", excerpt(*unknown_)}}, start) : Result<>();
  }

  Settings settings;

 private:
  static constexpr std::array<std::string_view, 4> known{"true", "false", "arrays", "rats"};
  std::optional<std::string> unknown_;
};

}  // namespace

Settings readSettings(Host& host, Notices& notices) {
  const std::string bytes = host.settings();
  if (trim(bytes).empty()) {
    return {};
  }
  formats::DocumentReader reader;
  SettingsVisitor visitor;
  const auto read = reader.feed(bytes, visitor).and_then([&] { return reader.finish(visitor); });
  if (!read) {
    notices.add(read.error(), "data/settings.json");
    return {.hidesArrays = true, .hidesRats = true};
  }
  return visitor.settings;
}

}  // namespace tapet::ui
