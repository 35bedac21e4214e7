// The text decoder, and what tells one kind of file from another.
#include "exercises/arrays/signature.hpp"
#include "exercises/craps/signature.hpp"
#include "exercises/rats/signature.hpp"
#include "fuzz/fuzz.hpp"

void tapet::testing::fuzz(std::string_view bytes) {
  const std::string whole = decodeText(bytes);
  TextDecoder decoder;
  std::string pieced;
  for (const char byte : bytes) {
    pieced += decoder.feed({&byte, 1});
  }
  require((pieced += decoder.finish()) == whole, "the size of the chunks makes no difference");
  require(excerpt(whole, whole.size()) == whole && !whole.contains('\r'), "the text is UTF-8 with plain line ends");
  const std::array signatures{arrays::signature(), craps::signature(), rats::signature()};
  std::ignore = told(formats::classify(bytes, signatures), [](const formats::FileKind& /*kind*/) { return ""; });
}
