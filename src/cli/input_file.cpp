#include "cli/input_file.hpp"

#include <cerrno>
#include <cstdint>
#include <cstring>
#include <filesystem>
#include <memory>

namespace tapet::cli {
namespace {

constexpr std::uintmax_t largestFileGiB = 2;
constexpr std::uintmax_t largestFile = largestFileGiB << 30;
constexpr std::size_t chunkBytes = std::size_t{64} << 10;

std::unexpected<Error> tooLarge() {
  return failure("file.too_large", {{"limit", largestFileGiB}, {"unit", "GiB"}});
}

std::unexpected<Error> unreadable(int cause) {
  switch (cause) {
    case ENOENT: return failure("file.not_found");
    case EISDIR: return failure("file.is_folder");
    case EACCES: return failure("file.forbidden");
    default: return failure("file.read_failed", {{"cause", std::strerror(cause)}});
  }
}

Result<> feedStream(std::FILE* file, formats::Content wanted, const std::function<Result<>(std::string_view)>& feed) {
  std::string buffer(chunkBytes, '\0');
  for (std::uintmax_t total = 0; std::feof(file) == 0;) {
    const std::string_view chunk(buffer.data(), std::fread(buffer.data(), 1, buffer.size(), file));
    if (std::ferror(file) != 0) {
      return unreadable(errno);
    }
    if (total == 0) {
      const auto recognised = formats::recognise(chunk);
      if (!recognised) {
        return std::unexpected(recognised.error());
      }
      if (*recognised == formats::Content::Documents && wanted != *recognised) {
        return failure("cli.holds_documents");
      }
    }
    total += chunk.size();
    if (total > largestFile) {
      return tooLarge();
    }
    if (auto fed = feed(chunk); !fed) {
      return fed;
    }
  }
  return {};
}

Result<> feedPath(const std::string& path, formats::Content wanted,
                  const std::function<Result<>(std::string_view)>& feed) {
  std::error_code unknownSize;
  if (std::filesystem::file_size(path, unknownSize) > largestFile && !unknownSize) {
    return tooLarge();
  }
  const auto close = [](std::FILE* file) { std::ignore = std::fclose(file); };
  const std::unique_ptr<std::FILE, decltype(close)> file(std::fopen(path.c_str(), "rb"));
  return file ? feedStream(file.get(), wanted, feed) : unreadable(errno);
}

}  // namespace

std::string fileName(const Invocation& invocation) {
  return invocation.file == "-" ? invocation.say("cli.standard_input") : invocation.file;
}

Attempt<> feedFile(const Invocation& invocation, formats::Content wanted,
                   const std::function<Result<>(std::string_view)>& feed) {
  auto fed = blame(fileName(invocation),
                   invocation.file == "-" ? feedStream(stdin, wanted, feed) : feedPath(invocation.file, wanted, feed));
  if (!fed && fed.error().error.message.key == "file.read_failed") {
    fed.error().status = ExitStatus::OutsideFailure;
  }
  return fed;
}

}  // namespace tapet::cli
