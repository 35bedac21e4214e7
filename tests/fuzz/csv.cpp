// The CSV splitter, and rows as documents.
#include "formats/table/documents.hpp"
#include "formats/table/table.hpp"
#include "fuzz/fuzz.hpp"

void tapet::testing::fuzz(std::string_view bytes) {
  const std::string text = decodeText(bytes);
  const auto tables = formats::guessTables(text, sampleKeys.kind);
  const auto layout = tables.empty() ? formats::CsvLayout{} : tables.front().layout;
  readBothWays(Logged<formats::TableDocuments>{{text, layout, sampleKeys.kind}}, text);
}
