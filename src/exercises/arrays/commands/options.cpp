#include "exercises/arrays/commands/options.hpp"

#include "cli/input_file.hpp"
#include "exercises/arrays/signature.hpp"
#include "formats/numbers/reader.hpp"

namespace tapet::arrays {

using namespace cli;

Attempt<formats::NumberList> readNumbers(const Invocation& invocation) {
  using enum formats::DecimalMark;
  const auto read = [&](std::size_t chosen) {
    const auto asked = chosen == 0 ? Comma : Point;
    formats::Reading reading{.mark = invocation.has(decimalOption.name) ? asked : Guess};
    if (const auto column = invocation.text(columnOption.name)) {
      reading.column = *column;
    }
    return readFile(invocation, formats::Content::Numbers, formats::NumberReader(signature().phpVariable, reading));
  };
  return invocation.choice(decimalOption.name, {"comma", "point"})
      .and_then(read)
      .transform([&](formats::NumberList list) {
        invocation.note(list.notes);
        if (list.otherReading) {
          invocation.note(Message{"cli.other_reading", {{"mark", list.otherReading == Comma ? "comma" : "point"}}});
        }
        return list;
      });
}

Attempt<ListFormat> readListFormat(const Invocation& invocation) {
  return invocation.choice(formatOption.name, {"php", "json", "csv"}).transform([](std::size_t chosen) {
    return static_cast<ListFormat>(chosen);
  });
}

}  // namespace tapet::arrays
