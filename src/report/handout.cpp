#include "report/handout.hpp"

#include <memory>

#include "arrays/generator.hpp"
#include "arrays/mistakes.hpp"
#include "rats/mistakes.hpp"
#include "rats/simulation.hpp"
#include "report/arrays_report.hpp"
#include "report/data_files.hpp"
#include "report/rats_report.hpp"

namespace tapet::report {
namespace {

constexpr const char* factoryName = "rates.json";

struct List {
  std::string name;
  std::vector<Decimal> values;
};

/// No value equals its list's mean, so every right program prints the same thresholds.
std::vector<List> listsOf(Seed seed) {
  Random random(seed);
  const std::vector<std::vector<Decimal>> exposing = arrays::exposingLists(random.next());
  // Braces evaluate from left to right, which fixes the order of the draws.
  return {{"data10", arrays::generate(6, false, random.next())},  {"data11", exposing[1]}, {"data12", exposing[2]},
          {"data13", arrays::generate(20, false, random.next())}, {"data14", exposing[3]}, {"data15", exposing[0]}};
}

rats::Factory factoryOf(Seed seed) {
  // Not the seed itself, for which `check --run` makes this very factory.
  return rats::exposingFactories(scramble(seed)).front();
}

}  // namespace

std::vector<formats::NamedFile> handoutData(Seed seed) {
  std::vector<formats::NamedFile> files;
  for (const auto& [name, values] : listsOf(seed)) {
    std::string& text = files.emplace_back(name).bytes;
    writeList(values, ListFormat::Php, [&](std::string_view piece) { text += piece; });
  }
  files.push_back({factoryName, toJson(factoryOf(seed))});
  return files;
}

std::string answerKey(const Catalogue& say, Seed seed) {
  std::string key = say("handout.key_title", {{"seed", std::to_string(seed)}}) + '\n' + say("handout.key_hint") + '\n';
  const auto startFile = [&](const std::string& name) { key += "\n== " + name + " ==\n"; };
  for (const auto& [name, values] : listsOf(seed)) {
    startFile(name);
    const arrays::Listings listings(values);
    for (const arrays::Operation& operation : arrays::sixListings) {
      printArray(say, listings, operation, [&](std::string_view piece) { key += piece; });
    }
  }

  startFile(factoryName);
  const auto factory = std::make_shared<const rats::Factory>(factoryOf(seed));
  const rats::Plague plague = rats::simulate(factory, {});
  for (const std::string& line : totalsOf(say, answerOf(*factory, plague))) {
    key += line + '\n';
  }
  for (const Ranking& ranking : rankings(say, *factory, plague)) {
    key += ranking.title + '\n';
    for (const auto& [name, count] : ranking.rows) {
      key += "  " + std::to_string(count) + "  " + name + '\n';
    }
  }
  return key;
}

}  // namespace tapet::report
