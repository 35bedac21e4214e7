#include "cli/terminal/output_guard.hpp"

#include <atomic>
#include <initializer_list>
#include <tuple>

#include <sys/stat.h>
#include <unistd.h>

namespace tapet::cli {
namespace {

/// The file's size before the unsettled output, or -1 if it is no file. A signal handler reads these.
std::atomic<off_t> sizeBefore = -1;
std::atomic<off_t> unsettled = 0;

off_t sizeOfOutput() {
  struct stat status{};
  return fstat(STDOUT_FILENO, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : -1;
}

void stop(int signal) {
  takeBackOutput();
  if (signal == SIGINT && isatty(STDERR_FILENO) != 0) {
    // The shell's prompt would land on a question or a progress bar.
    std::ignore = write(STDERR_FILENO, "\n", 1);
  }
  endBy(signal);
}

/// Unlike an ignored signal, a handled one is back to normal in the programs that `check --run` starts.
void carryOn(int /*signal*/) {}

}  // namespace

void onStoppingSignals(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    if (std::signal(signal, handler) == SIG_IGN) {
      std::ignore = std::signal(signal, SIG_IGN);
    }
  }
}

void guardOutput() {
  onStoppingSignals(stop);
  std::ignore = std::signal(SIGPIPE, carryOn);
  std::ignore = std::signal(SIGXFSZ, carryOn);
}

void noteOutput(std::size_t bytes) {
  if (unsettled == 0) {
    sizeBefore = sizeOfOutput();
  }
  unsettled += static_cast<off_t>(bytes);
}

void settleOutput() {
  unsettled = 0;
}

void takeBackOutput() {
  const off_t size = sizeOfOutput();
  // If it has grown by more than was handed over, someone else writes to it too.
  if (sizeBefore >= 0 && size > sizeBefore && size - sizeBefore <= unsettled) {
    std::ignore = ftruncate(STDOUT_FILENO, sizeBefore);
    lseek(STDOUT_FILENO, sizeBefore, SEEK_SET);
  }
  // Or what is still buffered would be written at exit.
  close(STDOUT_FILENO);
}

void endBy(int signal) {
  std::ignore = std::signal(signal, SIG_DFL);
  std::ignore = std::raise(signal);
}

}  // namespace tapet::cli
