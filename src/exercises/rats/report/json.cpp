#include "exercises/rats/report/json.hpp"

#include <array>

#include "base/report/json.hpp"

namespace tapet::rats {
namespace {

Json identify(const Label& label) {
  return {{"name", orNull(label.name)}, {"id", orNull(label.id)}, {"document", label.document}};
}

template <typename Animal>
Json rankingOf(const std::vector<Score>& scores, const std::vector<Animal>& animals) {
  Json rows = Json::array();
  for (const Score score : scores) {
    rows.push_back(identify(animals[score.who].label));
    rows.back()["count"] = score.count;
  }
  return rows;
}

Json eventOf(const Factory& factory, const Event& event) {
  Json json{{"tick", event.tick},
            {"kind", nameIn(std::array{"eats", "caught"}, event.kind)},
            {"x", event.cell.x},
            {"y", event.cell.y},
            {"rat", identify(factory.rats[event.rat].label)}};
  if (event.kind == Event::Kind::Caught) {
    json["cat"] = identify(factory.cats[event.other].label);
  }
  return json;
}

Json summaryOf(const Catalogue& say, const Answer& answer) {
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

}  // namespace

std::string toJson(const Catalogue& say, const Answer& answer) {
  return print(summaryOf(say, answer));
}

std::string toJson(const Catalogue& say, const Factory& factory, const Plague& plague, bool withEvents) {
  Json json = summaryOf(say, answerOf(factory, plague));
  json["top_cats"] = rankingOf(plague.bestCats, factory.cats);
  json["top_rats"] = rankingOf(plague.bestRats, factory.rats);
  if (withEvents) {
    Json& events = json["events"] = Json::array();
    for (const Event& event : plague.events) {
      events.push_back(eventOf(factory, event));
    }
  }
  return print(json);
}

std::string toJson(const Catalogue& say, const Factory& factory, const Plan& plan) {
  Json json = summaryOf(say, {.rats = factory.rats.size(),
                              .cats = factory.cats.size() + plan.placed.size(),
                              .cheeses = factory.cheeses.size(),
                              .totals = plan.after,
                              .notes = factory.notes});
  json["goal"] = nameIn(std::array{"cheese", "rats"}, plan.goal);
  json["placed"] = Json::array();
  for (const Cell cell : plan.placed) {
    json["placed"].push_back({{"x", cell.x}, {"y", cell.y}});
  }
  json["before"] = {{"rats_caught", plan.before.ratsCaught}, {"cheeses_eaten", plan.before.cheesesEaten}};
  json["optimal"] = plan.isOptimal();
  json["bound"] = plan.bound;
  return print(json);
}

}  // namespace tapet::rats
