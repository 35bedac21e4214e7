// The rat plague as an aggregation pipeline. The server runs the same text that a student reads.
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

/// The shell's expression for a collection. The names are quoted, so they cannot be run as code.
[[nodiscard]] std::string shellName(std::string_view database, std::string_view collection);

}  // namespace tapet::mongo
