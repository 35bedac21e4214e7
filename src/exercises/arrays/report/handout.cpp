#include "exercises/arrays/report/handout.hpp"

#include "exercises/arrays/check/mistakes.hpp"
#include "exercises/arrays/report/data_file.hpp"
#include "exercises/arrays/report/sentences.hpp"
#include "exercises/arrays/rules/generator.hpp"

namespace tapet::arrays {
namespace {

struct List {
  std::string name;
  std::vector<Decimal> values;
};

/// No value equals its list's mean, so every right program prints the same thresholds.
std::vector<List> listsOf(Seed seed) {
  Random random(seed);
  const std::vector<std::vector<Decimal>> exposing = exposingLists(random.next());
  // Braces evaluate from left to right, which fixes the order of the draws.
  return {{"data10", generate(6, false, random.next())},  {"data11", exposing[1]}, {"data12", exposing[2]},
          {"data13", generate(20, false, random.next())}, {"data14", exposing[3]}, {"data15", exposing[0]}};
}

}  // namespace

std::vector<formats::NamedFile> handoutFiles(Seed seed) {
  std::vector<formats::NamedFile> files;
  for (const auto& [name, values] : listsOf(seed)) {
    std::string& text = files.emplace_back(name).bytes;
    writeList(values, ListFormat::Php, [&](std::string_view piece) { text += piece; });
  }
  return files;
}

std::vector<formats::NamedFile> handoutAnswers(const Catalogue& say, Seed seed) {
  std::vector<formats::NamedFile> answers;
  for (const auto& [name, values] : listsOf(seed)) {
    std::string& text = answers.emplace_back(name).bytes;
    const Listings listings(values);
    for (const Operation& operation : sixListings) {
      printArray(say, listings, operation, [&](std::string_view piece) { text += piece; });
    }
  }
  return answers;
}

}  // namespace tapet::arrays
