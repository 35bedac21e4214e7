// Reads one file at a time, in the chunks that the host sends.
#pragma once

#include <functional>
#include <optional>

#include "formats/classifier.hpp"
#include "ui/host.hpp"
#include "ui/workspace/request.hpp"

namespace tapet::ui {

class Loader {
 public:
  static constexpr std::int64_t largestFileMiB = 256;

  /// Reading a larger file again is better than storing all its data at every change.
  static constexpr std::size_t largestInlineData = 64 << 10;

  struct Load {
    DataFile file;
    /// Chooses a reader from the first bytes of the file.
    std::function<Result<Reader>(std::string_view head)> chooseReader;
    /// It is not called for a load that is cancelled.
    std::function<void(Result<Loaded>)> done;
  };

  explicit Loader(Host& host) : host_(host) {}

  /// Cancels any load that is in progress.
  void start(Load load);
  void cancel() { current_.reset(); }
  /// Runs a slice of `Loaded::prepare`. False if there is nothing to do.
  bool work();

  /// `size` is that of the whole file, or 0 if unknown. False if no more of it is wanted.
  bool feed(Ticket ticket, std::string_view bytes, std::int64_t size);
  void finish(Ticket ticket);
  /// `status` is HTTP's, or 0 if there was no answer.
  void fail(Ticket ticket, int status);

  /// Null if no file is being read.
  [[nodiscard]] const DataFile* file() const { return current_ ? &current_->load.file : nullptr; }
  /// From 0 to 1, for a file that is large enough to be worth a progress bar.
  [[nodiscard]] std::optional<double> progress() const;

 private:
  struct Current {
    Load load;
    std::int64_t received = 0;
    std::int64_t size = 0;
    formats::HeadBuffer head;
    std::optional<Reader> reader;
    std::optional<Loaded> loaded;
  };

  [[nodiscard]] Current* currentFor(Ticket ticket) { return current_ && ticket == ticket_ ? &*current_ : nullptr; }
  [[nodiscard]] static Result<> read(Current& current, std::string_view bytes, bool last);
  void end(Current& current, Result<Loaded> result);

  Host& host_;
  Ticket ticket_ = 0;
  std::optional<Current> current_;
};

}  // namespace tapet::ui
