#include "report/json_report.hpp"

#include <array>

#include <nlohmann/json.hpp>

namespace tapet::report {
namespace {

using Json = nlohmann::ordered_json;

std::string print(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

template <typename Enum, std::size_t Count>
const char* nameIn(const std::array<const char*, Count>& names, Enum value) {
  return names.at(static_cast<std::size_t>(value));
}

Json valuesOf(std::span<const cards::Card> cards) {
  Json values = Json::array();
  for (const cards::Card card : cards) {
    values.push_back(card.value);
  }
  return values;
}

Json identify(const rats::Label& label) {
  const auto orNull = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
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

std::string toJson(const craps::Round& round, Seed seed) {
  return print({{"seed", seed},
                {"first_roll", {round.firstRoll.first, round.firstRoll.second}},
                {"point", round.point ? Json(*round.point) : Json()},
                {"series", round.series.dice},
                {"won", round.won()},
                {"reason", nameIn(std::array{"natural", "craps", "point", "seven_out"}, round.reason)}});
}

std::string toJson(const cards::Setup& setup, std::span<const cards::HandView> hands) {
  Json list = Json::array();
  cards::Money net = 0;
  for (const cards::HandView& hand : hands) {
    net += hand.outcome.net;
    list.push_back({{"winner", nameIn(std::array{"player", "dealer", "tie"}, hand.outcome.winner)},
                    {"net", hand.outcome.net},
                    {"ending", nameIn(std::array{"player_folded", "dealer_folded", "showdown"}, hand.outcome.ending)},
                    {"stake", hand.stake},
                    {"player", valuesOf(hand.player)},
                    {"dealer", valuesOf(hand.dealer)}});
  }
  return print(
      {{"seed", setup.seed}, {"name", setup.name}, {"balance", setup.balance + net}, {"net", net}, {"hands", list}});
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

}  // namespace tapet::report
