// Lists and factories, written as the files that the exercises read.
#pragma once

#include <cstdint>
#include <span>

#include "rats/factory.hpp"
#include "rats/generator.hpp"
#include "report/writer.hpp"

namespace tapet::report {

enum class ListFormat : std::uint8_t { Php, Json, Csv };

void writeList(std::span<const Decimal> values, ListFormat format, const Writer& write);

/// One array, for `mongoimport --jsonArray`, with a document to a line.
void writeFactory(const rats::Recipe& recipe, Seed seed, const Writer& write);

/// Whether rats and cats keep their ids, and cats their names, or all are numbered from 1.
enum class Ids : std::uint8_t { Renumbered, Kept };

/// The factory as a file for `mongoimport --jsonArray`, with a document to a line.
[[nodiscard]] std::string toJson(const rats::Factory& factory, Ids ids = Ids::Renumbered);

/// The exercise's collection as a file that the page can open, in the order that a server gives it.
inline constexpr std::string_view exportCommand =
    R"(mongoexport --db=fabrica --collection=rates --sort="{_id:1}" --jsonArray --out=rates.json)";

}  // namespace tapet::report
