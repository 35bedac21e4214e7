#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "arrays/steps.hpp"
#include "report/catalogue.hpp"
#include "report/writer.hpp"

namespace tapet::report {

/// The values of a listing, with decimal points in every language, as PHP and JSON write them.
void writeValues(const arrays::Listings& listings, const arrays::Operation& operation, std::string_view separator,
                 const Writer& write);

/// The exercise's `printArray`: the title, then on the next line the values joined by " # ".
void printArray(const Catalogue& say, const arrays::Listings& listings, const arrays::Operation& operation,
                const Writer& write);

/// The mean, marked as approximate when its digits do not end.
[[nodiscard]] std::string meanText(const Catalogue& say, const arrays::Listings& listings);

[[nodiscard]] std::string describe(const Catalogue& say, const arrays::Listings& listings, const arrays::Step& step);

struct Variable {
  std::string name;
  std::string value;
};
[[nodiscard]] std::vector<Variable> variablesOf(const Catalogue& say, const arrays::Listings& listings,
                                                const arrays::Operation& operation, const arrays::Step& step);

/// What `operation` does with the value at position `source` of the input, and why.
[[nodiscard]] std::string explainValue(const Catalogue& say, const arrays::Listings& listings,
                                       const arrays::Operation& operation, std::size_t source);

/// Says where this data meets a point that the exercise leaves open.
[[nodiscard]] std::vector<Message> notes(const arrays::Listings& listings,
                                         std::span<const arrays::Operation> operations);

}  // namespace tapet::report
