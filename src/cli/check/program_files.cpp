#include "cli/check/program_files.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include "base/text/text.hpp"
#include "cli/input_file.hpp"

namespace tapet::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largestSource = 1 << 20;
constexpr std::size_t mostFiles = 200;
constexpr std::size_t nowhere = std::string::npos;

std::unexpected<Failure> tooLarge(const std::string& path) {
  return std::unexpected(Failure{failure("file.too_large", {{"limit", 1}, {"unit", "MiB"}}).error(), path});
}

bool isCode(const fs::path& path) {
  const std::string extension = lowerCase(path.extension().string());
  return extension == ".php" || extension == ".inc";
}

class Collector {
 public:
  Collector(const fs::path& program, std::string bytes) : folder_(program.parent_path()) {
    add(program, std::move(bytes));
  }

  /// A file that is taken may mention more.
  Attempt<check::Submission> collect() && {
    for (std::size_t before = 0; before < taken_.size() && failed_;) {
      before = taken_.size();
      search();
    }
    return failed_.transform([this] {
      for (check::File& file : submission_.files) {
        file.name = fs::path(file.name).lexically_relative(root());
      }
      return std::move(submission_);
    });
  }

 private:
  [[nodiscard]] fs::path root() const {
    if (lowerCode_.contains("../..")) {
      return folder_.parent_path().parent_path();
    }
    return lowerCode_.contains("../") || lowerCode_.contains("dirname(__dir__") ? folder_.parent_path() : folder_;
  }

  /// Where the PHP has `name` as a whole word, in any case.
  [[nodiscard]] std::size_t findMention(const std::string& name) const {
    const auto isInWord = [this](std::size_t i) {
      return i < lowerCode_.size() && (isLetter(lowerCode_[i]) || isDigit(lowerCode_[i]) || lowerCode_[i] == '$');
    };
    const std::string lower = lowerCase(name);
    std::size_t at = lowerCode_.find(lower);
    while (at != nowhere && (isInWord(at - 1) || isInWord(at + lower.size()))) {
      at = lowerCode_.find(lower, at + 1);
    }
    return at;
  }

  [[nodiscard]] bool isOwn(const fs::path& path) const {
    return std::ranges::mismatch(folder_, path).in1 == folder_.end();
  }

  /// Links are not followed.
  void search() {
    std::error_code unreadable;
    using Walk = fs::recursive_directory_iterator;
    for (Walk walk(root(), fs::directory_options::skip_permission_denied, unreadable); walk != Walk() && failed_;
         walk.increment(unreadable)) {
      const fs::path& path = walk->path();
      // A subfolder of the program's own is taken whole.
      const bool whole = isOwn(path) && path != folder_ && path.parent_path() != folder_;
      const bool leadsToProgram = std::ranges::mismatch(path, folder_).in1 == path.end();
      const bool hidden =
          !leadsToProgram && (path.filename().string().starts_with('.') || walk->is_symlink(unreadable));
      if (!hidden && walk->is_regular_file(unreadable) && !taken_.contains(path) && (whole || isWanted(path))) {
        take(path, walk->file_size(unreadable));
      } else if (hidden || (!leadsToProgram && !whole && findMention(path.filename()) == nowhere)) {
        walk.disable_recursion_pending();
      }
    }
  }

  /// Outside the program's own folder, only PHP is taken, and only by its full name.
  [[nodiscard]] bool isWanted(const fs::path& path) const {
    return isOwn(path) ? findMention(path.stem()) != nowhere : isCode(path) && findMention(path.filename()) != nowhere;
  }

  void take(const fs::path& path, std::uintmax_t size) {
    if (size > largestSource) {
      failed_ = isCode(path) && findMention(path.filename()) != nowhere ? tooLarge(path) : failed_;
      return;
    }
    if (taken_.size() == mostFiles) {
      failed_ = blame<void>(submission_.files.front().name, failure("program.too_many_files", {{"limit", mostFiles}}));
      return;
    }
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    // On Windows, the name in an include may be in another case than the file's.
    const std::string name = path.filename();
    const std::size_t mention = code_.contains(name) ? nowhere : findMention(name);
    add(path, bytes.str());
    if (mention != nowhere) {
      submission_.files.back().name = path.parent_path() / code_.substr(mention, name.size());
    }
  }

  void add(const fs::path& path, std::string bytes) {
    taken_.insert(path);
    submission_.files.push_back({path, std::move(bytes)});
    if (check::holdsPhp(submission_.files.back())) {
      code_ += submission_.files.back().bytes + '\n';
      lowerCode_ = lowerCase(code_);
    }
  }

  fs::path folder_;
  check::Submission submission_;
  std::set<fs::path> taken_;
  /// All the PHP that has been taken.
  std::string code_;
  std::string lowerCode_;
  Attempt<> failed_;
};

}  // namespace

Attempt<check::Submission> readSubmission(const Invocation& invocation, const std::string& path) {
  return readWhole(invocation, path).and_then([&](std::string bytes) -> Attempt<check::Submission> {
    if (bytes.size() > largestSource) {
      return tooLarge(path);
    }
    if (!check::holdsPhp({"", bytes})) {
      return blame<check::Submission>(path, failure("program.not_php"));
    }
    return Collector(fs::weakly_canonical(fs::absolute(path)), std::move(bytes)).collect();
  });
}

}  // namespace tapet::cli
