#include "formats/numbers/list_reader.hpp"

namespace tapet::formats {

Result<> ListReader::feed(std::string_view text) {
  const WordSink words = sink();
  while (!text.empty()) {
    const Place place = cursor_.place();
    cursor_.pass(text.front());
    const char32_t character = takeCharacter(text);
    const auto inList = php_ ? php_->take(character, place) : std::optional(character);
    if (!inList) {
      return std::unexpected(inList.error());
    }
    const std::optional<char32_t> next = *inList;
    if (auto taken = next ? scanner_.take(*next, place, words) : Result<>{}; !taken) {
      return taken;
    }
  }
  return {};
}

Result<NumberList> ListReader::finish() {
  return (php_ ? php_->finish() : Result<>{})
      .and_then([this] { return scanner_.finish(cursor_.place(), sink()); })
      .and_then([this] { return builder_.finish(); });
}

WordSink ListReader::sink() {
  return [this](const Word& word) {
    using enum NumberListBuilder::Form;
    const auto unlessJson = php_ ? Php : Plain;
    return builder_.add(word, scanner_.isJson() ? Json : unlessJson);
  };
}

}  // namespace tapet::formats
