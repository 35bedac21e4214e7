#include "ui/saving/storage.hpp"

#include "base/checksum.hpp"
#include "ui/saving/fields.hpp"

namespace tapet::ui {
namespace {

constexpr std::string_view preferencesName = "page";

}  // namespace

bool Storage::read(Scope scope, std::string_view name, const std::function<void(Json&)>& use) {
  const auto text = readOnly_.contains({scope, std::string(name)}) ? std::nullopt : host_.stored(scope, name);
  if (!text) {
    return false;
  }
  const Parsed<> parsed = parseSaved(*text, use);
  if (parsed) {
    return true;
  }
  const bool newer = parsed.error() == Unreadable::Newer;
  const std::string aside = "unread-" + std::string(name) + '-' + std::to_string(crc32(*text));
  if (newer || host_.store(Scope::Browser, aside, *text) != Stored::Done) {
    readOnly_.emplace(scope, name);
  } else {
    host_.discard(scope, name);
  }
  warnOnce(newer ? "saved.newer" : "saved.damaged");
  notices_.offerUnread(*text);
  return false;
}

bool Storage::write(Scope scope, std::string_view name, std::string_view text) {
  if (readOnly_.contains({scope, std::string(name)})) {
    return false;
  }
  const Stored outcome = host_.store(scope, name, text);
  if (outcome != Stored::Done) {
    warnOnce(outcome == Stored::Full ? "saved.full" : "saved.blocked");
  }
  return outcome == Stored::Done;
}

Json Storage::preferences(Scope scope) {
  Json found = Json::object();
  read(scope, preferencesName, [&](const Json& json) {
    const Json& all = json.at(preferencesName);
    require(all.is_object() && std::ranges::all_of(all, &Json::is_string));
    found = all;
  });
  return found;
}

std::string Storage::preference(Scope scope, std::string_view name) {
  return preferences(scope).value(name, "");
}

void Storage::setPreference(Scope scope, std::string_view name, std::string_view value) {
  Json sections;
  Json& all = sections[preferencesName] = preferences(scope);
  if (all.value(name, "") != value) {
    all[name] = value;
    write(scope, preferencesName, savedText(sections));
  }
}

void Storage::warnOnce(std::string_view key) {
  if (warnings_.insert(key).second) {
    notices_.add(failure(key).error());
  }
}

}  // namespace tapet::ui
