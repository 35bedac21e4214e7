// One input for a student's program: its file, its examiner, and its smaller selves.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "check/examiner.hpp"
#include "exercises/arrays/report/data_file.hpp"
#include "exercises/rats/report/data_file.hpp"
#include "exercises/rats/rules/plague.hpp"

namespace tapet::cli {

struct Trial {
  /// What the exercise calls such a file.
  std::string fileName;
  std::string file;
  std::shared_ptr<const check::Examiner> examiner;
  /// How many pieces it has that could be left out: values, or objects and moves.
  std::size_t pieces = 0;
  /// The same without `count` pieces from `first` on; nothing if too little would be left.
  std::function<std::optional<Trial>(std::size_t first, std::size_t count)> without;
  /// Tiny inputs to try first, for a failure that leaving pieces out would hide. It may be empty.
  std::function<std::vector<Trial>()> tiny;
};

[[nodiscard]] Trial listTrial(std::vector<Decimal> values, arrays::ListFormat format);
[[nodiscard]] Trial factoryTrial(rats::Factory factory, rats::Reach reach);

[[nodiscard]] std::shared_ptr<const check::Examiner> examinerOf(std::shared_ptr<const rats::Factory> factory,
                                                                rats::Reach reach);

}  // namespace tapet::cli
