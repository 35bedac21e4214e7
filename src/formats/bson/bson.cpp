#include "formats/bson/bson.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <ranges>
#include <utility>

#include <fmt/format.h>

namespace tapet::formats {
namespace {

enum class Type : std::uint8_t {
  Double = 0x01,
  String = 0x02,
  Document = 0x03,
  Array = 0x04,
  Binary = 0x05,
  Undefined = 0x06,
  ObjectId = 0x07,
  Boolean = 0x08,
  Date = 0x09,
  Null = 0x0A,
  Pattern = 0x0B,
  Pointer = 0x0C,
  Code = 0x0D,
  Symbol = 0x0E,
  CodeWithScope = 0x0F,
  Int32 = 0x10,
  Timestamp = 0x11,
  Int64 = 0x12,
  Decimal128 = 0x13,
  MaxKey = 0x7F,
  MinKey = 0xFF,
};

constexpr std::size_t lengthBytes = 4;
constexpr std::size_t objectIdBytes = 12;
constexpr std::size_t smallestDocument = lengthBytes + 1;

std::uint64_t littleEndian(std::string_view bytes) {
  std::uint64_t value = 0;
  for (const char byte : bytes | std::views::reverse) {
    value = (value << 8) | static_cast<unsigned char>(byte);
  }
  return value;
}

std::size_t lengthAtStartOf(std::string_view bytes) {
  return static_cast<std::size_t>(littleEndian(bytes.substr(0, lengthBytes)));
}

/// IEEE 754's decimal128: a sign, 14 bits of exponent and 113 of coefficient. Nothing if it has more than
/// the 34 digits that the standard allows.
std::optional<std::string> decimal128Text(std::uint64_t low, std::uint64_t high) {
  const char* sign = high >> 63 == 0 ? "" : "-";
  const std::uint64_t marker = (high >> 58) & 0x1F;
  if (marker >= 0x1E) {
    return marker == 0x1F ? "NaN" : fmt::format("{}Infinity", sign);
  }
  constexpr Int128 tenToThe17 = 100'000'000'000'000'000;
  constexpr int bias = 6176;
  const Int128 coefficient = (Int128{high & ((std::uint64_t{1} << 49) - 1)} << 64) | low;
  if (marker >= 0x18 || coefficient >= tenToThe17 * tenToThe17) {
    return std::nullopt;
  }
  const int exponent = static_cast<int>((high >> 49) & 0x3FFF) - bias;
  return exponent == 0 ? fmt::format("{}{}", sign, coefficient) : fmt::format("{}{}e{}", sign, coefficient, exponent);
}

/// Reads one document. After the first fault it reads no more bytes, so the steps need no checks of their own.
class Parser {
 public:
  enum class Fault : std::uint8_t { None, Damaged, TooDeep };

  Parser(std::string_view bytes, DocumentVisitor& visitor) : rest_(bytes), visitor_(visitor) {}

  Fault run() && {
    container(Container::Object);
    require(rest_.empty());
    return fault_;
  }

 private:
  // NOLINTBEGIN(misc-no-recursion): it stops at deepestNesting.
  void container(Container kind) {
    const std::string_view body = withoutFinalZero(takeWithLength(lengthBytes));
    if (++depth_ > deepestNesting && fault_ == Fault::None) {
      fault_ = Fault::TooDeep;
    }
    const std::string_view after = std::exchange(rest_, body);
    visitor_.open(kind);
    while (!rest_.empty() && fault_ == Fault::None) {
      const auto type = static_cast<Type>(number(1));
      const std::string_view name = zeroEndedText();
      if (kind == Container::Object) {
        visitor_.key(name);
      }
      value(type);
    }
    visitor_.close();
    rest_ = after;
    --depth_;
  }

  void value(Type type) {
    using enum Scalar::Kind;
    switch (type) {
      case Type::Document: container(Container::Object); break;
      case Type::Array: container(Container::List); break;
      case Type::String:
      case Type::Symbol: visitor_.scalar({Text, withoutFinalZero(takeWithLength())}); break;
      case Type::Int32: visitor_.scalar({Number, fmt::to_string(static_cast<std::int32_t>(number(4)))}); break;
      case Type::Int64: visitor_.scalar({Number, fmt::to_string(static_cast<std::int64_t>(number(8)))}); break;
      case Type::Double: visitor_.scalar({Number, fmt::to_string(std::bit_cast<double>(number(8)))}); break;
      case Type::Decimal128: {
        const std::uint64_t low = number(8);
        if (const auto text = decimal128Text(low, number(8))) {
          visitor_.scalar({Number, *text});
        } else {
          opaqueValue();
        }
        break;
      }
      case Type::Boolean: {
        const std::uint64_t truth = number(1);
        require(truth <= 1);
        visitor_.scalar({Boolean, truth == 1 ? "true" : "false"});
        break;
      }
      case Type::Null:
      case Type::Undefined: visitor_.scalar({Null, "null"}); break;
      default: skipOpaque(type); opaqueValue();
    }
  }
  // NOLINTEND(misc-no-recursion)

  /// It is an error only in a field that is used.
  void opaqueValue() {
    visitor_.open(Container::Object);
    visitor_.close();
  }

  void skipOpaque(Type type) {
    switch (type) {
      case Type::ObjectId: take(objectIdBytes); break;
      case Type::Date:
      case Type::Timestamp: take(8); break;
      case Type::Binary: skipBinary(); break;
      case Type::Pattern:
        zeroEndedText();
        zeroEndedText();
        break;
      case Type::Pointer:
        withoutFinalZero(takeWithLength());
        take(objectIdBytes);
        break;
      case Type::Code: withoutFinalZero(takeWithLength()); break;
      case Type::CodeWithScope: skipCodeWithScope(); break;
      default: require(type == Type::MinKey || type == Type::MaxKey);
    }
  }

  void skipBinary() {
    constexpr std::uint64_t repeatsItsLength = 2;
    const std::size_t length = lengthAtStartOf(take(lengthBytes));
    const std::uint64_t subtype = number(1);
    const std::string_view data = take(length);
    require(subtype != repeatsItsLength || (length >= lengthBytes && lengthAtStartOf(data) == length - lengthBytes));
  }

  void skipCodeWithScope() {
    const std::string_view both = takeWithLength(lengthBytes);
    const std::string_view after = std::exchange(rest_, both);
    withoutFinalZero(takeWithLength());
    withoutFinalZero(takeWithLength(lengthBytes));
    require(rest_.empty());
    rest_ = after;
  }

  bool require(bool condition) {
    fault_ = condition || fault_ != Fault::None ? fault_ : Fault::Damaged;
    return fault_ == Fault::None;
  }

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, require(count <= rest_.size()) ? count : 0);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::uint64_t number(std::size_t bytes) { return littleEndian(take(bytes)); }

  /// A length and what it covers. Some lengths count their own bytes too.
  std::string_view takeWithLength(std::size_t counted = 0) {
    const std::size_t length = lengthAtStartOf(take(lengthBytes));
    return take(require(length >= counted) ? length - counted : 0);
  }

  /// `bytes` without the zero that must end them.
  std::string_view withoutFinalZero(std::string_view bytes) {
    return bytes.substr(0, require(bytes.ends_with('\0')) ? bytes.size() - 1 : 0);
  }

  std::string_view zeroEndedText() {
    const std::string_view text = take(rest_.find('\0'));
    take(1);
    return text;
  }

  std::string_view rest_;
  DocumentVisitor& visitor_;
  std::size_t depth_ = 0;
  Fault fault_ = Fault::None;
};

}  // namespace

bool looksLikeBson(std::string_view head) {
  if (head.size() <= smallestDocument) {
    return false;
  }
  const std::string_view firstKey = head.substr(smallestDocument);
  const auto type = static_cast<Type>(head[lengthBytes]);
  if ((type < Type::Double || type > Type::Decimal128) && type != Type::MinKey && type != Type::MaxKey) {
    return false;
  }
  // UTF-16 text also starts with zeros, but it has another zero where BSON has its first key.
  return firstKey.starts_with(std::string_view("_id\0", 4)) ||
         (head[lengthBytes - 1] == 0 && firstKey.front() != 0 && !head.starts_with("\xFF\xFE"));
}

Result<> visitBson(std::string_view bytes, Place start, DocumentVisitor& visitor) {
  visitor.beginDocument();
  switch (Parser(bytes, visitor).run()) {
    case Parser::Fault::None: return visitor.endDocument(start);
    case Parser::Fault::TooDeep: return documentTooDeep(start);
    case Parser::Fault::Damaged: break;
  }
  return failure("bson.damaged", {}, start);
}

Result<> BsonSplitter::feed(std::string_view bytes, DocumentVisitor& visitor) {
  waiting_ += bytes;
  std::string_view rest = waiting_;
  while (rest.size() >= lengthBytes) {
    const std::size_t length = lengthAtStartOf(rest);
    if (length > largestDocument) {
      return documentTooLarge(start_);
    }
    if (length > rest.size()) {
      break;
    }
    if (auto visited = visitBson(rest.substr(0, length), start_, visitor); !visited) {
      return visited;
    }
    rest.remove_prefix(length);
    ++start_.document;
    start_.byte += static_cast<std::int64_t>(length);
  }
  waiting_.erase(0, waiting_.size() - rest.size());
  return {};
}

Result<std::vector<Message>> BsonSplitter::finish(DocumentVisitor& /*visitor*/) const {
  if (!waiting_.empty()) {
    return failure("bson.cut_in_document", {}, start_);
  }
  return {};
}

}  // namespace tapet::formats
