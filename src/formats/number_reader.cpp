#include "formats/number_reader.hpp"

#include <utility>

#include "formats/content.hpp"

namespace tapet::formats {

Result<> NumberReader::feed(std::string_view bytes) {
  return takeText(decoder_.feed(bytes), false);
}

Result<NumberList> NumberReader::finish() {
  return takeText(decoder_.finish(), true)
      .and_then([this] { return php_ ? php_->finish() : Result<>{}; })
      .and_then([this] { return scanner_.finish(cursor_.place(), sink()); })
      .and_then([this] { return builder_.finish(); });
}

Result<> NumberReader::takeText(std::string_view text, bool last) {
  if (!head_) {
    return scan(text);
  }
  *head_ += text;
  if (head_->size() < headBytes && !last) {
    return {};
  }
  const std::string head = std::move(*head_);
  head_.reset();
  if (const auto start = std::string_view(head).substr(0, headBytes);
      start.contains("$cadena") || start.contains("<?")) {
    php_.emplace();
  }
  return scan(head);
}

Result<> NumberReader::scan(std::string_view text) {
  const WordSink words = sink();
  while (!text.empty()) {
    const Place place = cursor_.place();
    cursor_.pass(text.front());
    const char32_t character = takeCharacter(text);
    const Result<bool> inList = php_ ? php_->take(character, place) : true;
    if (!inList) {
      return std::unexpected(inList.error());
    }
    if (auto taken = *inList ? scanner_.take(character, place, words) : Result<>{}; !taken) {
      return taken;
    }
  }
  return {};
}

WordSink NumberReader::sink() {
  return [this](const Word& word) {
    using enum NumberListBuilder::Form;
    const auto unlessJson = php_ ? Php : Plain;
    return builder_.add(word, scanner_.isJson() ? Json : unlessJson);
  };
}

}  // namespace tapet::formats
