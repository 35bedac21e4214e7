#include "base/text/encoding.hpp"

#include <emscripten/val.h>

namespace tapet {

std::string toUtf8(std::string_view bytes, std::string_view encoding) {
  using emscripten::val;
  const val decoder = val::global("TextDecoder").new_(std::string(encoding));
  return decoder.call<std::string>("decode", emscripten::typed_memory_view(bytes.size(), bytes.data()));
}

}  // namespace tapet
