// Checking a program by running it.
//
// A job asks for one run at a time and is told how it went. It runs nothing itself and reads no clock,
// so the caller may answer at once from a process, or later from a worker.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "base/numbers/random.hpp"
#include "check/finding.hpp"
#include "check/output.hpp"

namespace tapet::check {

struct File {
  std::string name;
  std::string bytes;
};

struct RunRequest {
  /// The file that the program is to read.
  std::optional<File> data;
  /// A program that reads no data gets this number instead.
  Seed seed = 0;
};

struct RunReply {
  enum class Ending : std::uint8_t { Exited, Signalled, OutOfTime, TooMuchOutput };

  Ending ending = Ending::Exited;
  /// The exit status, or the signal.
  int code = 0;
  std::string output;
  /// The start of its standard error.
  std::string errors;
  /// How long it was allowed to take.
  std::chrono::milliseconds timeLimit{};
};

struct RunResult {
  Finding finding;
  /// The input that the program failed on or, if it takes none, what it printed.
  std::optional<File> evidence;
};

class RunJob {
 public:
  virtual ~RunJob() = default;

  /// The run that the job is waiting for. Nothing once it is done.
  [[nodiscard]] virtual std::optional<RunRequest> request() const = 0;
  /// Takes the reply to `request()`.
  virtual void take(const RunReply& reply) = 0;
  /// The verdict is known, and more runs can only make the failing input smaller. The caller may stop here.
  [[nodiscard]] virtual bool isShrinking() const { return false; }
  /// Only for a job that is done or shrinking.
  [[nodiscard]] virtual RunResult result() const = 0;
};

/// The finding for a run that crashed or was stopped. Nothing for a run that ended normally.
[[nodiscard]] std::optional<Finding> crashOrTimeout(const RunReply& reply, const Output& output);

}  // namespace tapet::check
