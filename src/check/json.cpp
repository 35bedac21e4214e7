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

Json jsonOf(const Catalogue& say, const ProgramResult& result, std::string_view isolation) {
  Json json = jsonOf(say, result.finding);
  json.emplace("missing_functions", Json::array());
  json.emplace("banned_calls", Json::array());
  json["functions"] = Json::object();
  for (const FunctionResult& function : result.functions) {
    Json& entry =
        json["functions"][function.name] = {{"verdict", function.missing ? "missing" : codeOf(function.verdict)}};
    if (function.proof) {
      entry["input"] = say(function.proof->input);
      entry["found"] = say(function.proof->found);
      entry["expected"] = say(function.proof->expected);
    }
    if (function.line > 0) {
      entry["line"] = function.line;
    }
  }
  json["errors"] = Json::array();
  for (const PhpError& error : result.errors) {
    json["errors"].push_back({{"message", error.message}, {"file", error.file}, {"line", error.line}});
  }
  json["isolation"] = isolation;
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

std::string toJson(const Catalogue& say, const ProgramResult& result, std::string_view isolation) {
  return print(jsonOf(say, result, isolation));
}

std::string toJson(const Catalogue& say, std::span<const MarkedProgram> marks, std::string_view isolation) {
  Json json{{"results", Json::array()}};
  for (const auto& [name, result] : marks) {
    json["results"].push_back({{"path", name}});
    json["results"].back().update(jsonOf(say, result, isolation));
  }
  return print(json);
}

std::string starterJson(std::string_view source) {
  return print({{"source", source}});
}

}  // namespace tapet::check
