#include "cli/workbench.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <span>
#include <sstream>
#include <tuple>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "check/output.hpp"
#include "cli/output_guard.hpp"

namespace tapet::cli {
namespace {

using Clock = std::chrono::steady_clock;

volatile std::sig_atomic_t interruption = 0;

void noteInterruption(int signal) {
  interruption = signal;
}

std::unexpected<Error> systemFailure() {
  return outsideFailure("check.cannot_run", {{"cause", std::strerror(errno)}});
}

/// On Linux these include the orphans of whatever this process started, even in sessions of their own.
std::vector<pid_t> children() {
  std::vector<pid_t> found;
  std::error_code noSuchFolder;
  for (const auto& entry : std::filesystem::directory_iterator("/proc", noSuchFolder)) {
    // "pid (name) state parent …", where the name may hold anything.
    std::ostringstream status;
    status << std::ifstream(entry.path() / "stat").rdbuf();
    const std::string text = status.str();
    pid_t pid = 0;
    pid_t parent = 0;
    char state = 0;
    if (std::istringstream(text) >> pid && std::istringstream(text.substr(text.rfind(')') + 1)) >> state >> parent &&
        parent == getpid()) {
      found.push_back(pid);
    }
  }
  return found;
}

/// Ends the leader's whole group, and then any child but those `spared`. Returns the leader's status.
int endAll(pid_t leader, std::span<const pid_t> spared) {
  kill(-leader, SIGKILL);
  kill(leader, SIGKILL);
  int status = 0;
  waitpid(leader, &status, 0);
  // Each one that ends may leave orphans of its own. One that cannot be ended must not be waited for.
  const auto end = [&](pid_t stray) {
    return !std::ranges::contains(spared, stray) && kill(stray, SIGKILL) == 0 && waitpid(stray, nullptr, 0) == stray;
  };
  siginfo_t any{};
  while (waitid(P_ALL, 0, &any, WEXITED | WNOHANG | WNOWAIT) == 0 && std::ranges::count_if(children(), end) > 0) {
  }
  return status;
}

class Pipe {
 public:
  Pipe() { std::ignore = pipe(ends_.data()); }
  ~Pipe() {
    closeWriter();
    close(ends_[0]);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;

  [[nodiscard]] bool isOpen() const { return ends_[0] >= 0; }
  /// What to give `poll`, which passes over a negative one.
  [[nodiscard]] pollfd watch() const { return {.fd = ended_ ? -1 : ends_[0], .events = POLLIN}; }

  void closeWriter() { close(std::exchange(ends_[1], -1)); }
  /// In the child.
  void becomes(int stream) const {
    dup2(ends_[1], stream);
    close(ends_[0]);
    close(ends_[1]);
  }

  /// Adds what is waiting to `text`, as far as `most` allows. False if nothing was.
  bool readInto(std::string& text, std::size_t most) {
    pollfd waiting = watch();
    if (poll(&waiting, 1, 0) <= 0) {
      return false;
    }
    std::array<char, 65536> buffer{};
    const ssize_t count = read(ends_[0], buffer.data(), buffer.size());
    ended_ = count <= 0;
    text.append(buffer.data(), ended_ ? 0 : std::min(static_cast<std::size_t>(count), most - text.size()));
    return !ended_;
  }

 private:
  std::array<int, 2> ends_{-1, -1};
  bool ended_ = false;
};

/// It is left unreaped, so that its number cannot pass to another group before that is ended.
bool hasExited(pid_t child) {
  siginfo_t info{};
  return waitid(P_PID, static_cast<id_t>(child), &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

}  // namespace

Workbench::Workbench(std::chrono::milliseconds timeLimit) : timeLimit_(timeLimit), inherited_(children()) {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  onStoppingSignals(noteInterruption);
}

Workbench::~Workbench() {
  std::error_code leftBehind;
  std::filesystem::remove_all(folder_, leftBehind);
  guardOutput();
  if (interruption != 0) {
    std::ignore = std::raise(interruption);
  }
}

Result<std::string> Workbench::put(std::string_view name, std::string_view bytes) {
  // Each run gets a new folder, whatever the last one did to its own.
  std::error_code unusable;
  std::filesystem::remove_all(folder_, unusable);
  std::string pattern = std::filesystem::temp_directory_path(unusable) / "tapet-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) {
    return systemFailure();
  }
  folder_ = std::filesystem::absolute(pattern);
  if (!(std::ofstream(folder_ / name, std::ios::binary) << bytes << std::flush)) {
    return systemFailure();
  }
  return folder_ / name;
}

Result<Run> Workbench::run(const std::string& command, const std::string& input) const {
  Pipe output;
  Pipe errors;
  const pid_t child = output.isOpen() && errors.isOpen() ? fork() : -1;
  if (child < 0) {
    return systemFailure();
  }
  if (child == 0) {
    setsid();
    dup2(open(input.c_str(), O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    output.becomes(STDOUT_FILENO);
    errors.becomes(STDERR_FILENO);
    execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
    _exit(127);
  }
  output.closeWriter();
  errors.closeWriter();

  Run run;
  const auto deadline = Clock::now() + timeLimit_;
  const auto takeWaiting = [&] {
    constexpr std::size_t mostErrors = 4096;
    const bool gotErrors = errors.readInto(run.errors, mostErrors);
    return (output.readInto(run.output, check::largestOutput) || gotErrors) && run.output.size() < check::largestOutput;
  };
  bool exited = false;
  while (!exited && interruption == 0 && Clock::now() < deadline && run.output.size() < check::largestOutput) {
    // The pipes do not tell when it has exited, since something that it started may hold them open.
    std::array watched{output.watch(), errors.watch()};
    poll(watched.data(), watched.size(), 2);
    takeWaiting();
    exited = hasExited(child);
  }
  const int status = endAll(child, inherited_);
  // What the pipes still hold is finite, unless a writer could not be ended.
  for (int reads = 0; reads < 64 && takeWaiting(); ++reads) {
  }

  if (interruption != 0) {
    return outsideFailure("check.cannot_run", {{"cause", strsignal(interruption)}});
  }
  if (run.output.size() == check::largestOutput || !exited) {
    run.ending = run.output.size() == check::largestOutput ? Run::Ending::TooMuchOutput : Run::Ending::OutOfTime;
  } else {
    run.ending = WIFSIGNALED(status) ? Run::Ending::Signalled : Run::Ending::Exited;
    run.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  }
  return run;
}

}  // namespace tapet::cli
