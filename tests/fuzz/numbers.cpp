// Lists, the exercise's PHP file and columns of tables, in each reading.
#include "formats/numbers/reader.hpp"
#include "fuzz/fuzz.hpp"

void tapet::testing::fuzz(std::string_view bytes) {
  const auto describe = [](const formats::NumberList& list) {
    require(!list.values.empty(), "a list has values");
    std::string text;
    for (const Decimal value : list.values) {
      text += value.toString() + ' ';
    }
    for (const Message& note : list.notes) {
      text += Catalogue::in(Language::English)(note);
    }
    return text;
  };
  const auto mark = static_cast<formats::DecimalMark>(bytes.size() % 3);
  readBothWays(formats::NumberReader("$cadena", {.mark = mark}), bytes, describe);
  readBothWays(formats::NumberReader("$cadena", {.mark = mark, .column = "2"}), bytes, describe);
}
