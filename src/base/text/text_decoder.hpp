// Turns a file's bytes, fed in chunks of any size, into UTF-8 whose lines all end in "\n".
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tapet {

/// Reads UTF-8 and UTF-16, with or without a byte order mark. A byte that is not UTF-8 is read as
/// Windows-1252, which is what older Windows editors and spreadsheets save.
class TextDecoder {
 public:
  /// The text that `bytes` completes. The view lasts until the next call.
  [[nodiscard]] std::string_view feed(std::string_view bytes);
  /// Whatever was held back for want of more bytes.
  [[nodiscard]] std::string_view finish();

 private:
  enum class Encoding : std::uint8_t { Unknown, Bytes, Utf16Little, Utf16Big };

  std::string_view decode(bool last);
  void takeBytes(std::string_view& bytes, bool last);
  void takeUtf16(std::string_view& bytes, bool last);
  void emit(char32_t character);

  Encoding encoding_ = Encoding::Unknown;
  std::string waiting_;
  std::string text_;
  bool afterCarriageReturn_ = false;
};

/// A short text that is already whole, such as a typed line, as UTF-8.
[[nodiscard]] std::string decodeText(std::string_view bytes);

}  // namespace tapet
