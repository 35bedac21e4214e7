#include "cli/check/runner.hpp"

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

#include "cli/check/shell_command.hpp"
#include "cli/terminal/output_guard.hpp"

namespace tapet::cli {
namespace {

using check::RunReply;
using Ending = RunReply::Ending;
using Clock = std::chrono::steady_clock;

volatile std::sig_atomic_t interruption = 0;

void noteInterruption(int signal) {
  interruption = signal;
}

std::unexpected<Error> systemFailure() {
  return outsideFailure("check.cannot_run", {{"cause", std::strerror(errno)}});
}

/// On Linux, a process whose parent has ended becomes our child too, even if it has left its session.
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
  // Each child that ends may leave more children to us. Waiting for one that cannot be ended would hang.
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
  /// For `poll`, which ignores a negative descriptor.
  [[nodiscard]] pollfd watch() const { return {.fd = ended_ ? -1 : ends_[0], .events = POLLIN}; }

  void closeWriter() { close(std::exchange(ends_[1], -1)); }
  /// In the child: sends `stream` into this pipe.
  void redirect(int stream) const {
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

/// It does not reap the child, so that no other process can get its id before its group is ended.
bool hasExited(pid_t child) {
  siginfo_t info{};
  return waitid(P_PID, static_cast<id_t>(child), &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

}  // namespace

Runner::Runner(std::chrono::milliseconds timeLimit) : timeLimit_(timeLimit), inherited_(children()) {
#ifdef __linux__
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  onStoppingSignals(noteInterruption);
}

Runner::~Runner() {
  std::error_code leftBehind;
  std::filesystem::remove_all(folder_, leftBehind);
  guardOutput();
  if (interruption != 0) {
    std::ignore = std::raise(interruption);
  }
}

Result<check::RunResult> Runner::complete(check::RunJob& job, const Program& program) {
  constexpr std::chrono::seconds longestShrinking(30);
  Clock::time_point deadline = Clock::time_point::max();
  for (auto request = job.request(); request && Clock::now() < deadline; request = job.request()) {
    const auto reply = run(program, *request);
    if (!reply) {
      // A verdict that is already known is more useful than the error.
      return job.isShrinking() ? Result<check::RunResult>(job.result()) : std::unexpected(reply.error());
    }
    job.take(*reply);
    deadline = job.isShrinking() ? std::min(deadline, Clock::now() + longestShrinking) : deadline;
  }
  return job.result();
}

Result<RunReply> Runner::run(const Program& program, const check::RunRequest& request) {
  const auto runOn = [&](const std::string& argument) {
    const std::array<Filling, 2> fillings{{{"{}", argument}, {"{program}", program.path}}};
    return runShell(fillCommand(program.command, fillings), request.data ? argument : "/dev/null");
  };
  return request.data ? write(*request.data).and_then(runOn) : runOn(std::to_string(request.seed));
}

Result<std::string> Runner::write(const check::File& file) {
  // Each run gets a new folder, since the last run may have changed its own.
  std::error_code unusable;
  std::filesystem::remove_all(folder_, unusable);
  std::string pattern = std::filesystem::temp_directory_path(unusable) / "tapet-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) {
    return systemFailure();
  }
  folder_ = std::filesystem::absolute(pattern);
  if (!(std::ofstream(folder_ / file.name, std::ios::binary) << file.bytes << std::flush)) {
    return systemFailure();
  }
  return folder_ / file.name;
}

Result<RunReply> Runner::runShell(const std::string& command, const std::string& input) const {
  Pipe output;
  Pipe errors;
  const pid_t child = output.isOpen() && errors.isOpen() ? fork() : -1;
  if (child < 0) {
    return systemFailure();
  }
  if (child == 0) {
    setsid();
    dup2(open(input.c_str(), O_RDONLY | O_CLOEXEC), STDIN_FILENO);
    output.redirect(STDOUT_FILENO);
    errors.redirect(STDERR_FILENO);
    execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);
    _exit(127);
  }
  output.closeWriter();
  errors.closeWriter();

  RunReply reply{.timeLimit = timeLimit_};
  const auto deadline = Clock::now() + timeLimit_;
  const auto takeWaiting = [&] {
    constexpr std::size_t mostErrors = 4096;
    const bool gotErrors = errors.readInto(reply.errors, mostErrors);
    return (output.readInto(reply.output, check::largestOutput) || gotErrors) &&
           reply.output.size() < check::largestOutput;
  };
  bool exited = false;
  while (!exited && interruption == 0 && Clock::now() < deadline && reply.output.size() < check::largestOutput) {
    // The pipes do not tell when it has exited, since something that it started may hold them open.
    std::array watched{output.watch(), errors.watch()};
    poll(watched.data(), watched.size(), 2);
    takeWaiting();
    exited = hasExited(child);
  }
  const int status = endAll(child, inherited_);
  // Read what is left in the pipes. The limit is for a writer that could not be ended.
  for (int reads = 0; reads < 64 && takeWaiting(); ++reads) {
  }

  if (interruption != 0) {
    return outsideFailure("check.cannot_run", {{"cause", strsignal(interruption)}});
  }
  if (reply.output.size() == check::largestOutput || !exited) {
    reply.ending = reply.output.size() == check::largestOutput ? Ending::TooMuchOutput : Ending::OutOfTime;
  } else {
    reply.ending = WIFSIGNALED(status) ? Ending::Signalled : Ending::Exited;
    reply.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  }
  return reply;
}

}  // namespace tapet::cli
