// Ends the program cleanly when its output cannot be finished. Half a file of data could pass for a
// whole one, so if the output goes to a file, what has been written of it is taken back.
#pragma once

#include <csignal>
#include <cstddef>
#include <exception>

namespace tapet::cli {

/// Thrown, since there is no point in going on, and on the way out things are cleared away.
struct OutputFailure : std::exception {
  explicit OutputFailure(int error) : cause(error) {}
  /// As in `errno`.
  int cause;
};

/// Handles Ctrl+C and its like, but for those that are ignored, as under nohup.
void onStoppingSignals(void (*handler)(int));

/// From now on a closed pipe is a failed write, and a stopping signal first takes the output back.
void guardOutput();

/// Before so many bytes are handed to standard output.
void noteOutput(std::size_t bytes);
/// What has been written so far is whole, and stays.
void settleOutput();
void takeBackOutput();

/// Dies of the signal, so that the shell knows why.
void endBy(int signal);

}  // namespace tapet::cli
