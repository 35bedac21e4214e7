#include "ui/workspace/loader.hpp"

#include <new>

#include "base/text/text.hpp"
#include "ui/screen.hpp"

namespace tapet::ui {
namespace {

/// A name that cannot lead out of the data folder, even on a server that decodes it twice.
bool isPlainFileName(std::string_view name) {
  return !name.empty() && !name.starts_with('.') && name.find_first_of("/\\%:") == std::string_view::npos &&
         printable(name) == name;
}

/// A browser may have less memory to give than a file within the limit needs.
template <typename Step>
auto unlessOutOfMemory(const Step& step) -> decltype(step()) {
  try {
    return step();
  } catch (const std::bad_alloc&) {
    return failure("file.out_of_memory");
  }
}

}  // namespace

void Loader::start(Load load) {
  Current& current = current_.emplace(Current{.load = std::move(load)});
  const DataFile& file = current.load.file;
  ++ticket_;
  if (!file.hosted) {
    host_.fetchUserFile(ticket_, file.key);
  } else if (isPlainFileName(file.name)) {
    host_.fetchHosted(ticket_, file.name);
  } else {
    end(current, failure("file.bad_name"));
  }
}

bool Loader::feed(Ticket ticket, std::string_view bytes, std::int64_t size) {
  Current* current = currentFor(ticket);
  if (current == nullptr) {
    return false;
  }
  current->received += std::ssize(bytes);
  current->size = std::max(size, current->received);
  const Result<> fed = current->size > largestFileMiB << 20
                           ? failure("file.too_large", {{"limit", largestFileMiB}, {"unit", "MiB"}})
                           : read(*current, bytes, false);
  if (!fed) {
    end(*current, std::unexpected(fed.error()));
  }
  return fed.has_value();
}

void Loader::finish(Ticket ticket) {
  Current* current = currentFor(ticket);
  if (current == nullptr) {
    return;
  }
  auto loaded = read(*current, {}, true).and_then([&] { return unlessOutOfMemory(current->reader.value().finish); });
  if (!loaded) {
    end(*current, std::move(loaded));
    return;
  }
  loaded->needsFile = loaded->needsFile || std::cmp_greater(current->received, largestInlineData);
  current->loaded = std::move(*loaded);
  work();
}

void Loader::fail(Ticket ticket, int status) {
  if (Current* current = currentFor(ticket)) {
    const std::string_view ifHosted = status == 404 ? "file.not_hosted" : "file.no_answer";
    const std::string_view ifOwn = status == 404 ? "saved.file_gone" : "file.unreadable";
    end(*current, failure(current->load.file.hosted ? ifHosted : ifOwn));
  }
}

bool Loader::work() {
  if (!current_ || !current_->loaded) {
    return false;
  }
  if (Loaded& loaded = *current_->loaded; !loaded.prepare || loaded.prepare(workPerSlice)) {
    end(*current_, std::move(loaded));
  }
  return true;
}

Result<> Loader::read(Current& current, std::string_view bytes, bool last) {
  if (!current.reader) {
    const auto head = current.head.gather(bytes, last);
    if (!head) {
      return {};
    }
    auto reader = current.load.chooseReader(*head);
    if (!reader) {
      return std::unexpected(reader.error());
    }
    current.reader = std::move(*reader);
  }
  return unlessOutOfMemory([&] { return current.reader.value().feed(bytes); });
}

void Loader::end(Current& current, Result<Loaded> result) {
  // `done` may start the next load, so this one must be cleared first.
  const auto done = std::move(current.load.done);
  current_.reset();
  done(std::move(result));
}

std::optional<double> Loader::progress() const {
  constexpr std::int64_t worthShowing = 1 << 20;
  if (!current_ || current_->size < worthShowing) {
    return std::nullopt;
  }
  return static_cast<double>(current_->received) / static_cast<double>(current_->size);
}

}  // namespace tapet::ui
