// A link, and the text of a state, which is what a link with the right checksum gives.
#include "fuzz/fuzz.hpp"
#include "saved_again.hpp"

void tapet::testing::fuzz(std::string_view bytes) {
  using ui::testing::savedAgain;
  for (const std::string& input : {ui::textOfLink(bytes).value_or(""), std::string(bytes)}) {
    const auto text = savedAgain(input);
    if (!text) {
      continue;
    }
    std::ignore = savedAgain(input, ui::Saving::WorkOnly);
    require(savedAgain(*text) == text, "a state comes back as it was written");
    const auto link = ui::linkTo(*text);
    require(!link || ui::textOfLink(*link) == text, "a link carries its state");
  }
}
