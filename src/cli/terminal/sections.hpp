#pragma once

#include <span>

#include "base/numbers/random.hpp"
#include "base/report/catalogue.hpp"
#include "base/report/section.hpp"
#include "cli/terminal/console.hpp"

namespace tapet::cli {

/// Paragraphs are wrapped, and tables are set in columns.
void printSections(const Stream& stream, std::span<const Section> sections);

void printParagraph(const Stream& stream, std::string_view text, Tone tone = Tone::Plain);

void printSeed(const Catalogue& say, const Stream& stream, Seed seed);

}  // namespace tapet::cli
