// The CSV splitter, and rows as documents.
#include "formats/table/documents.hpp"
#include "fuzz/fuzz.hpp"

void tapet::testing::fuzz(std::string_view bytes) {
  const std::string text = decodeText(bytes);
  const auto layout = formats::findDocumentTable(text).value_or(formats::CsvLayout{});
  readBothWays(Logged<formats::TableDocuments>{{text, layout}}, text);
}
