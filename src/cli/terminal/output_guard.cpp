#include "cli/terminal/output_guard.hpp"

#include <atomic>
#include <initializer_list>
#include <tuple>

#include <sys/stat.h>
#include <unistd.h>

namespace tapet::cli {
namespace {

/// The file's size before the unfinished output, or -1 if the output is not a file. A signal handler reads these.
std::atomic<off_t> sizeBefore = -1;
std::atomic<off_t> unfinished = 0;

off_t sizeOfOutput() {
  struct stat status{};
  return fstat(STDOUT_FILENO, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : -1;
}

void stop(int signal) {
  removeUnfinishedOutput();
  if (signal == SIGINT && isatty(STDERR_FILENO) != 0) {
    // Otherwise the shell's prompt would follow a question or a progress bar on the same line.
    std::ignore = write(STDERR_FILENO, "\n", 1);
  }
  endBy(signal);
}

/// Unlike an ignored signal, a handled one is back to normal in the programs that `check --run` starts.
void doNothing(int /*signal*/) {}

}  // namespace

void onStoppingSignals(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    if (std::signal(signal, handler) == SIG_IGN) {
      std::ignore = std::signal(signal, SIG_IGN);
    }
  }
}

void guardOutput() {
  onStoppingSignals(stop);
  std::ignore = std::signal(SIGPIPE, doNothing);
  std::ignore = std::signal(SIGXFSZ, doNothing);
}

void noteOutput(std::size_t bytes) {
  if (unfinished == 0) {
    sizeBefore = sizeOfOutput();
  }
  unfinished += static_cast<off_t>(bytes);
}

void markOutputFinished() {
  unfinished = 0;
}

void removeUnfinishedOutput() {
  const off_t size = sizeOfOutput();
  // If it has grown by more than we wrote, another process writes to it too.
  if (sizeBefore >= 0 && size > sizeBefore && size - sizeBefore <= unfinished) {
    std::ignore = ftruncate(STDOUT_FILENO, sizeBefore);
    lseek(STDOUT_FILENO, sizeBefore, SEEK_SET);
  }
  // Otherwise the buffer would be written at exit.
  close(STDOUT_FILENO);
}

void endBy(int signal) {
  std::ignore = std::signal(signal, SIG_DFL);
  std::ignore = std::raise(signal);
}

}  // namespace tapet::cli
