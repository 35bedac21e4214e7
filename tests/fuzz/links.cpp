// A link, and the text of a state, which is what a link with the right checksum comes to.
#include "fuzz/fuzz.hpp"
#include "saved/link.hpp"

void tapet::testing::fuzz(std::string_view bytes) {
  std::ignore = saved::readFacts(bytes);
  for (const auto& state : {saved::readLink(bytes), saved::readState(bytes)}) {
    if (!state) {
      continue;
    }
    std::ignore = workIn(*state);
    const std::string text = textOf(*state);
    const auto again = saved::readState(text);
    require(again && textOf(*again) == text, "a state comes back as it was written");
    const auto link = linkOf(*state);
    require(!link || textOf(saved::readLink(*link).value()) == text, "a link carries its state");
  }
}
