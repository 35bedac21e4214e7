// Fresh data for a class, and its answers. A seed gives the same data in every release.
#pragma once

#include <string>
#include <vector>

#include "base/numbers/random.hpp"
#include "base/report/catalogue.hpp"
#include "formats/archive/zip.hpp"

namespace tapet::rats {

/// `rates.json`.
[[nodiscard]] std::vector<formats::NamedFile> handoutFiles(Seed seed);

/// The answers for each of those files.
[[nodiscard]] std::vector<formats::NamedFile> handoutAnswers(const Catalogue& say, Seed seed);

}  // namespace tapet::rats
