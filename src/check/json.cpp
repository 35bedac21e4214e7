#include "check/json.hpp"

#include "base/report/json.hpp"

namespace tapet::check {
namespace {

Json namesOf(std::span<const Mistake> mistakes) {
  Json names = Json::array();
  for (const Mistake& mistake : mistakes) {
    names.push_back(mistake.name);
  }
  return names;
}

Json jsonOf(const Catalogue& say, const Finding& finding) {
  const bool named = !finding.mistakes.empty();
  Json json{{"verdict", codeOf(finding.verdict)},
            {"mistake", named ? Json(finding.mistakes.front().name) : Json()},
            {"hint", named ? Json(say(finding.mistakes.front().hintKey)) : Json()},
            {"mistakes", namesOf(finding.mistakes)},
            {"unexposed", namesOf(finding.unexposed)},
            {"parts", Json::object()},
            {"notes", remarks(say, finding)}};
  for (const Part& part : finding.parts) {
    Json& entry = json["parts"][part.name] = {{"verdict", codeOf(part.verdict)}};
    if (const auto& difference = part.difference) {
      entry["position"] = difference->position ? Json(*difference->position) : Json();
      entry["found"] = orNull(difference->found);
      entry["expected"] = orNull(difference->expected);
    }
  }
  if (finding.source) {
    json["missing_functions"] = finding.source->missing;
    json["banned_calls"] = Json::array();
    for (const Call& call : finding.source->banned) {
      json["banned_calls"].push_back({{"name", call.name}, {"line", call.line}});
    }
  }
  return json;
}

}  // namespace

std::string toJson(const Catalogue& say, const Finding& finding, std::optional<Seed> seed, std::string_view saved) {
  Json json = jsonOf(say, finding);
  if (seed) {
    json["seed"] = *seed;
    json["saved"] = orNull(saved);
  }
  return print(json);
}

std::string toJson(const Catalogue& say, std::span<const Marked> marks, std::optional<Seed> seed) {
  Json json{{"results", Json::array()}};
  for (const auto& [name, finding] : marks) {
    json["results"].push_back({{"path", name}});
    json["results"].back().update(jsonOf(say, finding));
  }
  if (seed) {
    json["seed"] = *seed;
  }
  return print(json);
}

}  // namespace tapet::check
