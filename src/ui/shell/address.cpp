#include "ui/shell/address.hpp"

#include "base/numbers/whole_numbers.hpp"
#include "base/text/text.hpp"
#include "exercises/cards/rules/deck.hpp"
#include "exercises/craps/rules/round.hpp"

namespace tapet::ui {
namespace {

Language favouriteLanguage(Host& host) {
  for (const std::string& locale : host.locales()) {
    if (const auto language = languageOf(locale)) {
      return *language;
    }
  }
  return Language::English;
}

Result<Language> parseLanguage(const std::string& text) {
  if (const auto language = languageOf(text)) {
    return *language;
  }
  return failure("usage.bad_choice", {{"text", excerpt(text)}, {"choices", "ca, es, en"}});
}

}  // namespace

Address readAddress(Host& host, const std::string& lastLanguage, Notices& notices) {
  Address address{.screen = host.addressParameter("screen"),
                  .language = languageOf(lastLanguage).value_or(favouriteLanguage(host)),
                  .seed = host.newSeed(),
                  .seeded = parseSeed(host.addressParameter("seed").value_or("")).has_value(),
                  .filename = host.addressParameter("filename")};
  const auto read = [&](const std::string& name, auto& into, auto parse) {
    const auto text = host.addressParameter(name);
    if (!text) {
      return;
    }
    if (const auto value = parse(*text)) {
      into = *value;
    } else {
      notices.add(value.error(), '?' + name);
    }
  };
  read("lang", address.language, parseLanguage);
  read("seed", address.seed, parseSeed);
  read("dice", address.dice, [](const std::string& text) { return parseFaces(text, craps::sides); });
  // Whether a deck can deal them depends on an option, so that is checked at the deal.
  read("deck", address.deck, [](const std::string& text) {
    return parseFaces(text, cards::highestValue).transform([&](const auto& /*values*/) { return text; });
  });
  return address;
}

}  // namespace tapet::ui
