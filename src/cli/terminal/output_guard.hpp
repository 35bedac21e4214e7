// Ends the program cleanly when its output cannot be finished. Half a data file could be mistaken for a whole one, so
// if the output goes to a file, the unfinished part is removed.
#pragma once

#include <csignal>
#include <cstddef>
#include <exception>

namespace tapet::cli {

/// An exception, so that the command stops at once and destructors remove its temporary files.
struct OutputFailure : std::exception {
  explicit OutputFailure(int error) : cause(error) {}
  /// As in `errno`.
  int cause;
};

/// Handles SIGINT, SIGTERM and SIGHUP, unless they are ignored, as under nohup.
void onStoppingSignals(void (*handler)(int));

/// From now on a closed pipe is a failed write, and those signals first remove the unfinished output.
void guardOutput();

/// Call it before writing to standard output.
void noteOutput(std::size_t bytes);
/// What has been written so far is whole, and stays.
void markOutputFinished();
void removeUnfinishedOutput();

/// Ends the process with the signal, so that the shell knows why.
void endBy(int signal);

}  // namespace tapet::cli
