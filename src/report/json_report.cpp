#include "report/json_report.hpp"

#include <array>

#include "report/json.hpp"

namespace tapet::report {
namespace {

Json orNull(std::string_view text) {
  return text.empty() ? Json() : Json(text);
}

Json identify(const rats::Label& label) {
  return {{"name", orNull(label.name)}, {"id", orNull(label.id)}, {"document", label.document}};
}

template <typename Animal>
Json rankingOf(const std::vector<rats::Score>& scores, const std::vector<Animal>& animals) {
  Json rows = Json::array();
  for (const rats::Score score : scores) {
    rows.push_back(identify(animals[score.who].label));
    rows.back()["count"] = score.count;
  }
  return rows;
}

Json eventOf(const rats::Factory& factory, const rats::Event& event) {
  Json json{{"tick", event.tick},
            {"kind", nameIn(std::array{"eats", "caught"}, event.kind)},
            {"x", event.cell.x},
            {"y", event.cell.y},
            {"rat", identify(factory.rats[event.rat].label)}};
  if (event.kind == rats::Event::Kind::Caught) {
    json["cat"] = identify(factory.cats[event.other].label);
  }
  return json;
}

Json summaryOf(const Catalogue& say, const rats::Answer& answer) {
  Json notes = Json::array();
  for (const Message& note : answer.notes) {
    notes.push_back(say(note));
  }
  return {{"rats", answer.rats},
          {"cats", answer.cats},
          {"cheeses", answer.cheeses},
          {"rats_caught", answer.totals.ratsCaught},
          {"cheeses_eaten", answer.totals.cheesesEaten},
          {"notes", notes}};
}

Json namesOf(std::span<const check::Mistake> mistakes) {
  Json names = Json::array();
  for (const check::Mistake& mistake : mistakes) {
    names.push_back(mistake.name);
  }
  return names;
}

Json jsonOf(const Catalogue& say, const check::Finding& finding) {
  const bool named = !finding.mistakes.empty();
  Json json{{"verdict", codeOf(finding.verdict)},
            {"mistake", named ? Json(finding.mistakes.front().name) : Json()},
            {"hint", named ? Json(say(finding.mistakes.front().hintKey)) : Json()},
            {"mistakes", namesOf(finding.mistakes)},
            {"unexposed", namesOf(finding.unexposed)},
            {"parts", Json::object()},
            {"notes", remarks(say, finding)}};
  for (const check::Part& part : finding.parts) {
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
    for (const check::Call& call : finding.source->banned) {
      json["banned_calls"].push_back({{"name", call.name}, {"line", call.line}});
    }
  }
  return json;
}

}  // namespace

void writeJson(const arrays::Listings& listings, std::span<const arrays::Operation> operations,
               std::span<const std::string_view> keys, const Writer& write) {
  for (std::size_t i = 0; i < operations.size(); ++i) {
    write((i == 0 ? "{" : ",") + Json(keys[i]).dump() + ":[");
    writeValues(listings, operations[i], ",", write);
    write("]");
  }
  write("}\n");
}

std::string toJson(const Catalogue& say, const rats::Answer& answer) {
  return print(summaryOf(say, answer));
}

std::string toJson(const Catalogue& say, const rats::Factory& factory, const rats::Plague& plague, bool withEvents) {
  Json json = summaryOf(say, rats::answerOf(factory, plague));
  json["top_cats"] = rankingOf(plague.bestCats, factory.cats);
  json["top_rats"] = rankingOf(plague.bestRats, factory.rats);
  if (withEvents) {
    Json& events = json["events"] = Json::array();
    for (const rats::Event& event : plague.events) {
      events.push_back(eventOf(factory, event));
    }
  }
  return print(json);
}

std::string toJson(const Catalogue& say, const rats::Factory& factory, const rats::Plan& plan) {
  Json json = summaryOf(say, {.rats = factory.rats.size(),
                              .cats = factory.cats.size() + plan.placed.size(),
                              .cheeses = factory.cheeses.size(),
                              .totals = plan.after,
                              .notes = factory.notes});
  json["goal"] = nameIn(std::array{"cheese", "rats"}, plan.goal);
  json["placed"] = Json::array();
  for (const rats::Cell cell : plan.placed) {
    json["placed"].push_back({{"x", cell.x}, {"y", cell.y}});
  }
  json["before"] = {{"rats_caught", plan.before.ratsCaught}, {"cheeses_eaten", plan.before.cheesesEaten}};
  json["optimal"] = plan.isOptimal();
  json["bound"] = plan.bound;
  return print(json);
}

std::string toJson(const Catalogue& say, const check::Finding& finding, std::optional<Seed> seed,
                   std::string_view saved) {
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

}  // namespace tapet::report
