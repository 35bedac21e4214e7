// libbson's reading of a document, in the form of the project's own events, to hold one against the other.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <bson/bson.h>
#include <fmt/format.h>

#include "events.hpp"
#include "formats/bson/bson.hpp"

namespace tapet::testing {

/// The two libraries spell a number differently, so both spellings go through the same parser.
inline std::string plainNumber(std::string_view text) {
  if (const auto number = Decimal::parse(text)) {
    return number->toString();
  }
  return Decimal::isWellFormed(text) ? "beyond" : "no number";
}

class NumberLog final : public formats::DocumentVisitor {
 public:
  void beginDocument() override { log.beginDocument(); }
  void open(formats::Container container) override { log.open(container); }
  void close() override { log.close(); }
  void key(std::string_view name) override { log.key(name); }
  void scalar(formats::Scalar value) override {
    log.scalar(
        {.text = value.kind == formats::Scalar::Kind::Number ? plainNumber(value.text) : std::string(value.text)});
  }
  Result<> endDocument(Place start) override { return log.endDocument(start); }
  [[nodiscard]] bool expectsContainer() const override { return false; }

  EventLog log;
};

inline std::optional<std::string> readByTapet(std::string_view bytes) {
  NumberLog numbers;
  return formats::visitBson(bytes, {}, numbers) ? std::optional(numbers.log.text) : std::nullopt;
}

/// libbson prints a coefficient of 10^34 or more as zero or cuts it short. To Tapet it is no number.
inline bool hasTooManyDigits(const bson_decimal128_t& number) {
  constexpr std::pair<std::uint64_t, std::uint64_t> largest{0x1ED09BEAD87C0, 0x378D8E63FFFFFFFF};
  const std::uint64_t marker = (number.high >> 58) & 0x1F;
  const std::pair coefficient{number.high & ((std::uint64_t{1} << 49) - 1), number.low};
  return marker < 0x1E && (marker >= 0x18 || coefficient > largest);
}

inline void visitScalar(const bson_iter_t& iter, NumberLog& log) {
  using enum formats::Scalar::Kind;
  std::uint32_t length = 0;
  switch (const bson_type_t type = bson_iter_type(&iter)) {
    case BSON_TYPE_UTF8:
    case BSON_TYPE_SYMBOL: {
      const char* text = type == BSON_TYPE_UTF8 ? bson_iter_utf8(&iter, &length) : bson_iter_symbol(&iter, &length);
      log.scalar({Text, {text, length}});
      break;
    }
    case BSON_TYPE_INT32:
    case BSON_TYPE_INT64: log.scalar({Number, std::to_string(bson_iter_as_int64(&iter))}); break;
    case BSON_TYPE_DOUBLE: log.scalar({Number, fmt::to_string(bson_iter_double(&iter))}); break;
    case BSON_TYPE_DECIMAL128: {
      bson_decimal128_t number;
      std::array<char, BSON_DECIMAL128_STRING> text{};
      bson_iter_decimal128(&iter, &number);
      bson_decimal128_to_string(&number, text.data());
      if (hasTooManyDigits(number)) {
        log.open(formats::Container::Object);
        log.close();
      } else {
        log.scalar({Number, text.data()});
      }
      break;
    }
    case BSON_TYPE_BOOL: log.scalar({Boolean, bson_iter_bool(&iter) ? "true" : "false"}); break;
    case BSON_TYPE_NULL:
    case BSON_TYPE_UNDEFINED: log.scalar({Null, "null"}); break;
    default: log.open(formats::Container::Object); log.close();
  }
}

// NOLINTNEXTLINE(misc-no-recursion): only on documents that are short, or that Tapet has taken.
inline bool visitWithLibbson(const std::uint8_t* data, std::size_t size, formats::Container kind, NumberLog& log) {
  bson_iter_t iter;
  if (!bson_iter_init_from_data(&iter, data, size)) {
    return false;
  }
  log.open(kind);
  while (bson_iter_next(&iter)) {
    if (kind == formats::Container::Object) {
      log.key(bson_iter_key(&iter));
    }
    const bool list = bson_iter_type(&iter) == BSON_TYPE_ARRAY;
    if (!list && bson_iter_type(&iter) != BSON_TYPE_DOCUMENT) {
      visitScalar(iter, log);
      continue;
    }
    std::uint32_t length = 0;
    const std::uint8_t* inner = nullptr;
    (list ? bson_iter_array : bson_iter_document)(&iter, &length, &inner);
    if (!visitWithLibbson(inner, length, list ? formats::Container::List : formats::Container::Object, log)) {
      return false;
    }
  }
  log.close();
  return iter.err_off == 0;
}

inline std::optional<std::string> readByLibbson(std::string_view bytes) {
  NumberLog numbers;
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  const bool read =
      visitWithLibbson(data, bytes.size(), formats::Container::Object, numbers) && numbers.endDocument({});
  return read ? std::optional(numbers.log.text) : std::nullopt;
}

}  // namespace tapet::testing
