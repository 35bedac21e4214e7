#include "exercises/cards/commands/printing.hpp"

#include <algorithm>
#include <array>

#include <fmt/ranges.h>

#include "base/report/figures.hpp"
#include "cli/terminal/sections.hpp"
#include "exercises/cards/report/coach.hpp"
#include "exercises/cards/report/review.hpp"
#include "exercises/cards/report/sentences.hpp"

namespace tapet::cards {

using namespace cli;

namespace {

/// The balance at the start and after each hand, as a row of bars. A long game is sampled.
void printBalanceChart(const Catalogue& say, const Stream& stream, Money start, const Review& review) {
  constexpr std::array bars{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
  constexpr std::size_t mostBars = 60;
  std::vector<Money> balances{start};
  for (const ReviewedHand& reviewed : review.hands) {
    balances.push_back(reviewed.hand.balanceAfter());
  }
  const auto [lowest, highest] = std::ranges::minmax(balances);
  if (lowest == highest) {
    return;
  }
  const std::size_t count = std::min(balances.size(), mostBars);
  std::string chart;
  for (std::size_t i = 0; i < count; ++i) {
    const Money balance = balances[i * (balances.size() - 1) / (count - 1)];
    const auto height = (balance - lowest) * (std::ssize(bars) - 1) / (highest - lowest);
    chart += bars.at(static_cast<std::size_t>(height));
  }
  stream.line(say("review.chart", {{"lowest", lowest}, {"highest", highest}}));
  stream.line("  " + chart);
}

void printReview(const Catalogue& say, const Stream& stream, const Review& review) {
  for (std::size_t number = 1; const ReviewedHand& reviewed : review.hands) {
    for (const Mistake& mistake : reviewed.mistakes) {
      stream.line(fmt::format("{:>3}  {}", number, explain(say, mistake)));
    }
    ++number;
  }
  stream.line(mistakesMessage(say, review));
  stream.line(
      say("review.split",
          {{"luck", worth(say, review.luck())}, {"play", worth(say, review.play)}, {"net", say.change(review.net)}}));
  printParagraph(stream, say("review.meaning"), Tone::Faint);
}

}  // namespace

void printCoaching(const Catalogue& say, const Stream& stream, const Advice& advice) {
  std::vector<std::string> chances;
  for (const auto& [name, share] : chancesOf(say, advice.prospects.ifShown)) {
    chances.push_back(name + ' ' + percent(say, share.approximate(), 0));
  }
  stream.line(fmt::format("{}: {}", say("coach.title"), fmt::join(chances, " · ")), Tone::Faint);
  for (const Choice& choice : choicesOf(say, advice)) {
    stream.line(fmt::format("  {} {:>8}", padded(choice.name, 32), worth(say, choice.worth)),
                choice.advised ? Tone::Good : Tone::Plain);
  }
  printParagraph(stream, reasonFor(say, advice), Tone::Faint);
  printParagraph(stream, aboutTheRaise(say, advice), Tone::Faint);
}

void printOdds(const Catalogue& say, const Stream& stream, const Advice& advice) {
  stream.line(say("coach.if_shown"), Tone::Heading);
  for (const auto& [name, share] : chancesOf(say, advice.prospects.ifShown)) {
    stream.line(fmt::format("  {} {}", padded(name, 40), exactChance(say, share)));
  }
  stream.line(say("coach.average_net"), Tone::Heading);
  for (const Choice& choice : choicesOf(say, advice)) {
    stream.line(fmt::format("  {} {}", padded(choice.name, 40), exactNumber(say, choice.worth)),
                choice.advised ? Tone::Good : Tone::Plain);
  }
  stream.line();
  printParagraph(stream, reasonFor(say, advice));
  printParagraph(stream, aboutTheRaise(say, advice));
}

void printClosingList(const Catalogue& say, const Stream& stream, const Setup& setup, const Review& review) {
  stream.line();
  if (!review.hands.empty()) {
    stream.line(say("cards.hands"), Tone::Heading);
  }
  for (std::size_t number = 1; const ReviewedHand& reviewed : review.hands) {
    stream.line(fmt::format("{:>3}  {}{:>8}", number++, padded(outcomeInBrief(say, reviewed.hand), 32),
                            say.change(reviewed.hand.outcome.net)));
  }
  stream.line(totalMessage(say, setup.name, review.net, setup.balance + review.net), Tone::Heading);
  if (!review.hands.empty()) {
    printBalanceChart(say, stream, setup.balance, review);
    stream.line();
    stream.line(say("review.title"), Tone::Heading);
    printReview(say, stream, review);
  }
  printSeed(say, stream, setup.seed);
}

}  // namespace tapet::cards
