// Takes in one file at a time, chunk by chunk, from the picker, a drop, a paste or the site's data
// folder. The screens see nothing of it until it has been read whole and found good.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "exercises/rats/rules/reading/factory_reader.hpp"
#include "formats/content.hpp"
#include "ui/files/number_file.hpp"
#include "ui/files/state_reader.hpp"
#include "ui/files/submission.hpp"
#include "ui/host.hpp"

namespace tapet::ui {

using Data = std::variant<NumberFile, rats::Factory, Submission, saved::State>;

struct Source {
  enum class Origin : std::uint8_t {
    /// Picked, dropped, pasted or typed.
    User,
    /// Named by a saved state.
    Saved,
    // The rest are in the site's data folder: chosen from the list, named in the address, or what
    // a screen opens with.
    Sample,
    Address,
    Usual,
  };

  /// Empty for pasted or typed text.
  std::string name;
  Origin origin = Origin::User;
  /// It came with others, or while the checker was open, so unless it is plainly data it is for checking.
  bool forChecker = false;
  /// What the browser keeps a user's file under; empty if it does not.
  std::string key;
  formats::Reading reading;
  /// The loader fills these in.
  Ticket ticket = 0;
  std::int64_t bytes = 0;

  [[nodiscard]] bool hosted() const { return origin != Origin::User && key.empty(); }
  [[nodiscard]] saved::File file() const { return {.name = name, .hosted = hosted(), .key = key}; }
};

struct Loaded {
  Source source;
  Result<Data> data;
};

class Loader {
 public:
  static constexpr std::int64_t largestFileMiB = 256;

  explicit Loader(Host& host) : host_(host) {}

  /// Drops any file still on its way.
  Ticket begin(Source source);
  Ticket fetch(Source source);
  /// Whether that file was dropped for the one after it.
  [[nodiscard]] bool wasDropped(Ticket ticket) const { return ticket != 0 && ticket == dropped_; }
  /// Starts to read a file of numbers again, in another way.
  void reread(Source source, std::shared_ptr<const std::string> bytes, const formats::Reading& reading);
  /// Reads a slice of that file. False if there is none.
  bool work();
  void cancel() { current_.reset(); }

  /// `size` is that of the whole file, or 0 if unknown. False if no more of it is wanted.
  bool feed(Ticket ticket, std::string_view bytes, std::int64_t size);
  void finish(Ticket ticket);
  /// `status` is HTTP's, or 0 if there was no answer.
  void fail(Ticket ticket, int status);

  /// Which reader gets a file whose content gives no clue.
  void presume(formats::Content content) { presumed_ = content; }

  [[nodiscard]] std::optional<Loaded> takeLoaded();
  [[nodiscard]] bool busy() const { return current_.has_value() || loaded_.has_value(); }
  /// From 0 to 1, for a file large enough to be worth a progress bar.
  [[nodiscard]] std::optional<double> progress() const;

 private:
  using Reader = std::variant<NumberFileReader, rats::FactoryReader, SubmissionReader, StateReader>;
  struct Load {
    Source source;
    std::int64_t size = 0;
    /// The whole file, when it is being read again.
    std::shared_ptr<const std::string> kept;
    formats::HeadBuffer head;
    std::optional<Reader> reader;
  };

  [[nodiscard]] Load* loadFor(Ticket ticket) { return current_ && ticket == ticket_ ? &*current_ : nullptr; }
  [[nodiscard]] Result<> read(Load& load, std::string_view bytes, bool last) const;
  [[nodiscard]] Result<Reader> readerFor(const Source& source, std::string_view head) const;
  void end(Load& load, Result<Data> data);

  Host& host_;
  Ticket ticket_ = 0;
  Ticket dropped_ = 0;
  std::optional<Load> current_;
  std::optional<Loaded> loaded_;
  formats::Content presumed_ = formats::Content::Numbers;
};

}  // namespace tapet::ui
