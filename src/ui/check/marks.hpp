// The submissions that the checker holds, each marked again whenever the data changes.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "check/examiner.hpp"
#include "check/report.hpp"
#include "ui/screen.hpp"

namespace tapet::ui {

class Marks {
 public:
  struct File {
    std::string name;
    /// A file that could not be read comes as its error.
    Result<std::string> bytes;
  };

  /// A program that comes with one output is that output's source.
  explicit Marks(std::vector<File> files = {});

  /// Does a slice of the marking. False if there is nothing to do, or as yet no examiner.
  bool work(const Checking& checking);

  [[nodiscard]] std::size_t size() const { return files_.size(); }
  [[nodiscard]] bool done() const { return marked_.size() == files_.size(); }
  [[nodiscard]] std::span<const check::Marked> marked() const { return marked_; }

 private:
  std::vector<File> files_;
  std::optional<std::string> source_;
  std::vector<check::Marked> marked_;
  /// The one that they were marked by.
  std::shared_ptr<check::Examiner> examiner_;
};

}  // namespace tapet::ui
