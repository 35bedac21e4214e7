// The rat plague as an aggregation pipeline. There is one text of it, which the server runs and a
// student reads.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "exercises/rats/rules/plague.hpp"

namespace tapet::mongo {

struct Step {
  /// The catalogues' explanation of it.
  std::string_view commentKey;
  /// Its stages as the shell takes them, each followed by a comma.
  std::string stages;
};

[[nodiscard]] std::vector<Step> pipeline(rats::Options options);

/// The whole list of stages, as strict JSON on one line.
[[nodiscard]] std::string pipelineJson(rats::Options options);

/// What the shell calls a collection by. The names are quoted, so they stay names.
[[nodiscard]] std::string shellName(std::string_view database, std::string_view collection);

}  // namespace tapet::mongo
