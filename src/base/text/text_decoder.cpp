#include "base/text/text_decoder.hpp"

#include <algorithm>

#include "base/text/text.hpp"

namespace tapet {
namespace {

constexpr char32_t byteOrderMark = 0xFEFF;

char32_t fromWindows1252(unsigned char byte) {
  // It is Latin-1 but for these 32 places.
  constexpr std::u32string_view differing = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  return byte < 0xA0 ? differing[byte - 0x80U] : byte;
}

bool needsNoDecoding(char byte) {
  return static_cast<unsigned char>(byte) < 0x80 && byte != '\r';
}

}  // namespace

std::string_view TextDecoder::feed(std::string_view bytes) {
  waiting_ += bytes;
  return decode(false);
}

std::string_view TextDecoder::finish() {
  return decode(true);
}

std::string_view TextDecoder::decode(bool last) {
  text_.clear();
  std::string_view bytes = waiting_;
  if (encoding_ == Encoding::Unknown) {
    if (bytes.size() < 2 && !last) {
      return {};
    }
    // Every form starts with ASCII, so with no mark a zero byte gives UTF-16 away.
    const bool oneZero = bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0);
    if (bytes.starts_with("\xFF\xFE") || (oneZero && bytes[1] == 0)) {
      encoding_ = Encoding::Utf16Little;
    } else if (bytes.starts_with("\xFE\xFF") || oneZero) {
      encoding_ = Encoding::Utf16Big;
    } else {
      encoding_ = Encoding::Bytes;
    }
  }
  if (encoding_ == Encoding::Bytes) {
    takeBytes(bytes, last);
  } else {
    takeUtf16(bytes, last);
  }
  waiting_.erase(0, waiting_.size() - bytes.size());
  return text_;
}

void TextDecoder::takeBytes(std::string_view& bytes, bool last) {
  while (!bytes.empty()) {
    if (needsNoDecoding(bytes.front()) && !afterCarriageReturn_) {
      const auto run = static_cast<std::size_t>(std::ranges::find_if_not(bytes, needsNoDecoding) - bytes.begin());
      text_ += bytes.substr(0, run);
      bytes.remove_prefix(run);
      continue;
    }
    const std::size_t length = sequenceLength(bytes);
    if (length > bytes.size() && !last) {
      return;
    }
    if (length == 0 || length > bytes.size()) {
      emit(fromWindows1252(static_cast<unsigned char>(bytes.front())));
      bytes.remove_prefix(1);
    } else {
      emit(takeCharacter(bytes));
    }
  }
}

void TextDecoder::takeUtf16(std::string_view& bytes, bool last) {
  const std::size_t high = encoding_ == Encoding::Utf16Big ? 0 : 1;
  const auto unitAt = [&](std::size_t offset) {
    return (char32_t{static_cast<unsigned char>(bytes[offset + high])} << 8) |
           static_cast<unsigned char>(bytes[offset + 1 - high]);
  };
  while (bytes.size() >= 2) {
    const char32_t unit = unitAt(0);
    const bool opensPair = (unit & 0xFC00) == 0xD800;
    if (opensPair && bytes.size() < 4) {
      break;
    }
    if (opensPair && (unitAt(2) & 0xFC00) == 0xDC00) {
      emit(0x10000 + ((unit & 0x3FF) << 10) + (unitAt(2) & 0x3FF));
      bytes.remove_prefix(4);
    } else {
      emit((unit & 0xF800) == 0xD800 ? replacementCharacter : unit);
      bytes.remove_prefix(2);
    }
  }
  if (last && !bytes.empty()) {
    emit(replacementCharacter);
    bytes = {};
  }
}

void TextDecoder::emit(char32_t character) {
  const bool endsWindowsLine = character == '\n' && afterCarriageReturn_;
  afterCarriageReturn_ = character == '\r';
  // Marks turn up in the middle too, where files have been joined.
  if (!endsWindowsLine && character != byteOrderMark) {
    appendCharacter(text_, afterCarriageReturn_ ? '\n' : character);
  }
}

std::string decodeText(std::string_view bytes) {
  TextDecoder decoder;
  std::string text(decoder.feed(bytes));
  text += decoder.finish();
  return text;
}

}  // namespace tapet
