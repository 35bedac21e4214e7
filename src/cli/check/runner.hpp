// Runs students' programs as processes, with a folder for their data, a time limit and a limit on output.
// It is no sandbox. A program can do all that the user can.
#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

#include <sys/types.h>

#include "check/run_job.hpp"

namespace tapet::cli {

struct Program {
  /// The line of shell as the user gave it, with its placeholders.
  std::string command;
  /// What `{program}` stands for.
  std::string path;
};

/// While one exists, Ctrl+C first ends the program that is running and removes the folder.
class Runner {
 public:
  explicit Runner(std::chrono::milliseconds timeLimit);
  ~Runner();
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;

  /// Runs the program for each of the job's requests.
  [[nodiscard]] Result<check::RunResult> complete(check::RunJob& job, const Program& program);

 private:
  [[nodiscard]] Result<check::RunReply> run(const Program& program, const check::RunRequest& request);
  /// Writes a file into a new folder, and returns its path.
  [[nodiscard]] Result<std::string> write(const check::File& file);
  /// Runs a line of shell, with the file `input` as its standard input. Then it ends whatever that started.
  [[nodiscard]] Result<check::RunReply> runShell(const std::string& command, const std::string& input) const;

  std::chrono::milliseconds timeLimit_;
  /// Children that a shell left to this process, such as the `tee` of `> >(tee log)`. They must not be ended.
  std::vector<pid_t> inherited_;
  std::filesystem::path folder_;
};

}  // namespace tapet::cli
