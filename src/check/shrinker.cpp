#include "check/shrinker.hpp"

#include <algorithm>
#include <utility>

#include "base/text/text.hpp"

namespace tapet::check {
namespace {

/// The start of what a crashed program itself said, which its first remark quotes.
std::string crashText(const Finding& finding) {
  const bool quotes = finding.verdict == Verdict::Crashed && !finding.remarks.empty();
  const auto* text = quotes ? std::get_if<std::string>(&finding.remarks[0].arguments.at(0).value) : nullptr;
  return text == nullptr ? "" : excerpt(*text, 48);
}

/// A small input may cause some other failure, such as a division by the length of an empty list.
bool isSameFailure(const Finding& first, const Finding& other) {
  return other.verdict == first.verdict && crashText(other) == crashText(first) &&
         (first.mistakes.empty() || std::ranges::contains(other.mistakes, first.mistakes.front()));
}

}  // namespace

Shrinker::Shrinker(TestCase failing, Finding finding) : failing_(std::move(failing)), finding_(std::move(finding)) {
  if (failing_.tiny) {
    candidate_ = failing_.tiny();
  } else {
    count_ = failing_.pieces / 2;
    findCandidate();
  }
}

void Shrinker::take(Finding found) {
  ++runs_;
  if (isSameFailure(finding_, found)) {
    // The larger input tells the mistakes apart better.
    found.mistakes = std::move(finding_.mistakes);
    finding_ = std::move(found);
    failing_ = std::move(candidate_).value();
  } else {
    first_ += count_;
  }
  count_ = count_ == 0 ? failing_.pieces / 2 : count_;
  findCandidate();
}

void Shrinker::findCandidate() {
  candidate_.reset();
  for (; count_ > 0 && runs_ < mostRuns; count_ /= 2, first_ = 0) {
    for (; first_ < failing_.pieces; first_ += count_) {
      candidate_ = failing_.without(first_, count_);
      if (candidate_) {
        return;
      }
    }
  }
}

}  // namespace tapet::check
