#include "cli/trial.hpp"

#include <array>
#include <tuple>
#include <utility>

#include "exercises/arrays/check/examiner.hpp"
#include "exercises/rats/check/examiner.hpp"

namespace tapet::cli {
namespace {

/// Removes from lists the pieces that fall within a range, counting on from one list to the next.
class Cutter {
 public:
  Cutter(std::size_t first, std::size_t count) : first_(first), count_(count) {}

  template <typename Piece>
  std::vector<Piece> cut(const std::vector<Piece>& pieces) {
    std::vector<Piece> kept;
    for (const Piece& piece : pieces) {
      if (const std::size_t position = next_++; position < first_ || position >= first_ + count_) {
        kept.push_back(piece);
      }
    }
    return kept;
  }

 private:
  std::size_t first_;
  std::size_t count_;
  std::size_t next_ = 0;
};

}  // namespace

Trial listTrial(std::vector<Decimal> values, arrays::ListFormat format) {
  constexpr std::array names{"data15", "data15.json", "data15.csv"};
  Trial trial{.fileName = names.at(static_cast<std::size_t>(format)),
              .examiner = std::make_shared<arrays::Examiner>(std::make_shared<arrays::Listings>(values)),
              .pieces = values.size()};
  arrays::writeList(values, format, [&](std::string_view text) { trial.file += text; });
  // Leaving a value out moves the mean. Two values in a row keep one of them just below it.
  trial.tiny = [format] { return std::vector{listTrial({Decimal(1), Decimal(2)}, format)}; };
  trial.without = [values = std::move(values), format](std::size_t first, std::size_t count) {
    // A single value has no # to be known by, and is its own mean.
    auto kept = Cutter(first, count).cut(values);
    return kept.size() < 2 ? std::nullopt : std::optional(listTrial(std::move(kept), format));
  };
  return trial;
}

Trial factoryTrial(rats::Factory factory, rats::Reach reach) {
  const auto whole = std::make_shared<const rats::Factory>(std::move(factory));
  Trial trial{.fileName = "rates.json",
              .file = toJson(*whole),
              .examiner = examinerOf(whole, reach),
              .pieces = whole->cheeses.size() + whole->cats.size() + whole->rats.size()};
  for (const rats::Rat& rat : whole->rats) {
    trial.pieces += rat.moves.size();
  }
  trial.without = [whole, reach](std::size_t first, std::size_t count) {
    Cutter cutter(first, count);
    rats::Factory kept{
        .rats = cutter.cut(whole->rats), .cats = cutter.cut(whole->cats), .cheeses = cutter.cut(whole->cheeses)};
    for (rats::Rat& rat : kept.rats) {
      rat.moves = cutter.cut(rat.moves);
    }
    return kept.rats.empty() ? std::nullopt : std::optional(factoryTrial(std::move(kept), reach));
  };
  return trial;
}

std::shared_ptr<const check::Examiner> examinerOf(std::shared_ptr<const rats::Factory> factory, rats::Reach reach) {
  auto examiner = std::make_shared<rats::Examiner>(std::move(factory), reach);
  std::ignore = examiner->prepare(allTheWork);
  return examiner;
}

}  // namespace tapet::cli
