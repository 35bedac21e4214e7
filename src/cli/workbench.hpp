// Where students' programs are run: a folder for their data, a time limit and a cap on output.
// It is no sandbox. A program can do all that the user can.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include <sys/types.h>

#include "base/error.hpp"

namespace tapet::cli {

struct Run {
  enum class Ending : std::uint8_t { Exited, Signalled, OutOfTime, TooMuchOutput };

  Ending ending = Ending::Exited;
  /// The exit status, or the signal.
  int code = 0;
  std::string output;
  /// The start of its standard error.
  std::string errors;
};

/// While one exists, Ctrl+C first ends the program that is running and removes the folder.
class Workbench {
 public:
  explicit Workbench(std::chrono::milliseconds timeLimit);
  ~Workbench();
  Workbench(const Workbench&) = delete;
  Workbench& operator=(const Workbench&) = delete;

  /// Writes a file into the folder, and returns its path.
  [[nodiscard]] Result<std::string> put(std::string_view name, std::string_view bytes);
  /// Runs a line of shell, with the file `input` as its standard input. Nothing that it started outlives it.
  [[nodiscard]] Result<Run> run(const std::string& command, const std::string& input = "/dev/null") const;

  [[nodiscard]] std::chrono::milliseconds timeLimit() const { return timeLimit_; }

 private:
  std::chrono::milliseconds timeLimit_;
  /// Children that a shell left to this process, such as the `tee` of `> >(tee log)`. They are the user's.
  std::vector<pid_t> inherited_;
  std::filesystem::path folder_;
};

}  // namespace tapet::cli
