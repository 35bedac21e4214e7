#include "ui/files/loader.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "base/text/text.hpp"

namespace tapet::ui {
namespace {

/// A name that cannot lead out of the data folder, even on a server that decodes it twice.
bool isPlainFileName(std::string_view name) {
  return !name.empty() && !name.starts_with('.') && name.find_first_of("/\\%:") == std::string_view::npos &&
         printable(name) == name;
}

/// A browser may have less memory to give than a file within the limit needs.
template <typename Work>
auto unlessOutOfMemory(Work work) -> decltype(work()) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    return failure("file.out_of_memory");
  }
}

}  // namespace

Ticket Loader::begin(Source source) {
  dropped_ = current_ ? ticket_ : dropped_;
  source.ticket = ++ticket_;
  source.bytes = 0;
  current_.emplace(Load{.source = std::move(source)});
  return ticket_;
}

Ticket Loader::fetch(Source source) {
  const saved::File file = source.file();
  if (file.hosted && !isPlainFileName(file.name)) {
    loaded_ = {.source = std::move(source), .data = failure("file.bad_name")};
    return 0;
  }
  const Ticket ticket = begin(std::move(source));
  file.hosted ? host_.fetchData(ticket, file.name) : host_.fetchKept(ticket, file.key);
  return ticket;
}

void Loader::reread(Source source, std::shared_ptr<const std::string> bytes, const formats::Reading& reading) {
  source.forChecker = false;
  Load& load = *loadFor(begin(std::move(source)));
  load.kept = std::move(bytes);
  load.reader.emplace(NumberFileReader(reading));
}

bool Loader::work() {
  constexpr std::size_t sliceBytes = std::size_t{32} << 10;
  if (!current_ || !current_->kept) {
    return false;
  }
  const auto bytes = current_->kept;
  const auto slice = std::string_view(*bytes).substr(static_cast<std::size_t>(current_->source.bytes), sliceBytes);
  if (feed(ticket_, slice, std::ssize(*bytes)) && slice.size() < sliceBytes) {
    finish(ticket_);
  }
  return true;
}

bool Loader::feed(Ticket ticket, std::string_view bytes, std::int64_t size) {
  Load* load = loadFor(ticket);
  if (load == nullptr) {
    return false;
  }
  load->source.bytes += std::ssize(bytes);
  load->size = std::max(size, load->source.bytes);
  const Result<> fed = load->size > largestFileMiB << 20
                           ? failure("file.too_large", {{"limit", largestFileMiB}, {"unit", "MiB"}})
                           : read(*load, bytes, false);
  if (!fed) {
    end(*load, std::unexpected(fed.error()));
  }
  return fed.has_value();
}

void Loader::finish(Ticket ticket) {
  if (Load* load = loadFor(ticket)) {
    const auto finishReader = [](auto& reader) {
      return unlessOutOfMemory([&] { return Result<Data>(reader.finish()); });
    };
    end(*load, read(*load, {}, true).and_then([&] { return std::visit(finishReader, load->reader.value()); }));
  }
}

void Loader::fail(Ticket ticket, int status) {
  if (Load* load = loadFor(ticket)) {
    const std::string_view ifHosted = status == 404 ? "file.not_hosted" : "file.no_answer";
    const std::string_view ifOwn = load->source.key.empty() ? "file.unreadable" : "saved.file_gone";
    end(*load, failure(load->source.hosted() ? ifHosted : ifOwn));
  }
}

Result<> Loader::read(Load& load, std::string_view bytes, bool last) const {
  if (!load.reader) {
    const auto head = load.head.gather(bytes, last);
    if (!head) {
      return {};
    }
    auto reader = readerFor(load.source, *head);
    if (!reader) {
      return std::unexpected(reader.error());
    }
    load.reader.emplace(std::move(*reader));
  }
  return std::visit([&](auto& reader) { return unlessOutOfMemory([&] { return reader.feed(bytes); }); }, *load.reader);
}

Result<Loader::Reader> Loader::readerFor(const Source& source, std::string_view head) const {
  return formats::recognise(head).transform([&](formats::Content content) {
    if (saved::looksLikeState(head)) {
      return Reader(StateReader());
    }
    const bool isNew = source.origin == Source::Origin::User;
    if (const auto screen = isNew ? recogniseSubmission(head, source.forChecker) : std::nullopt) {
      return Reader(SubmissionReader(*screen));
    }
    const bool documents = (content == formats::Content::Unknown ? presumed_ : content) == formats::Content::Documents;
    return documents ? Reader(rats::FactoryReader()) : Reader(NumberFileReader(source.reading));
  });
}

void Loader::end(Load& load, Result<Data> data) {
  loaded_ = {.source = std::move(load.source), .data = std::move(data)};
  current_.reset();
}

std::optional<Loaded> Loader::takeLoaded() {
  return std::exchange(loaded_, std::nullopt);
}

std::optional<double> Loader::progress() const {
  constexpr std::int64_t worthShowing = 1 << 20;
  if (!current_ || current_->size < worthShowing) {
    return std::nullopt;
  }
  return static_cast<double>(current_->source.bytes) / static_cast<double>(current_->size);
}

}  // namespace tapet::ui
