// Fresh data for a class, and its answers. A seed gives the same data in every release.
#pragma once

#include <string>
#include <vector>

#include "base/random.hpp"
#include "formats/zip.hpp"
#include "report/catalogue.hpp"

namespace tapet::report {

/// `data10` to `data15`, and `rates.json`.
[[nodiscard]] std::vector<formats::NamedFile> handoutData(Seed seed);

[[nodiscard]] std::string answerKey(const Catalogue& say, Seed seed);

}  // namespace tapet::report
