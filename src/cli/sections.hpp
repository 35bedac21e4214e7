#pragma once

#include <span>

#include "base/random.hpp"
#include "cli/console.hpp"
#include "report/catalogue.hpp"
#include "report/section.hpp"

namespace tapet::cli {

/// Paragraphs are wrapped, and tables are set in columns.
void printSections(const Stream& stream, std::span<const report::Section> sections);

void printParagraph(const Stream& stream, std::string_view text, Tone tone = Tone::Plain);

void printSeed(const report::Catalogue& say, const Stream& stream, Seed seed);

}  // namespace tapet::cli
