#include "check/finding.hpp"

#include <algorithm>
#include <utility>

namespace tapet::check {

std::vector<Mistake> likeliest(std::vector<Candidate> candidates, std::size_t wrong) {
  const std::size_t least = std::ranges::contains(candidates, wrong, &Candidate::explains) ? wrong : 1;
  std::ranges::stable_sort(candidates, {}, [&](const Candidate& candidate) {
    return std::pair(wrong - candidate.explains, candidate.contradicts);
  });
  std::vector<Mistake> named;
  for (const Candidate& candidate : candidates) {
    if (candidate.explains >= std::max<std::size_t>(least, 1)) {
      addOnce(named, candidate.mistake);
    }
  }
  return named;
}

void withholdAnswers(Finding& finding) {
  for (Part& part : finding.parts) {
    if (part.difference) {
      part.difference->expected = "?";
    }
  }
  finding.remarkWithAnswers.reset();
}

void addOnce(std::vector<Mistake>& mistakes, const Mistake& mistake) {
  if (!std::ranges::contains(mistakes, mistake)) {
    mistakes.push_back(mistake);
  }
}

Verdict verdictOf(std::span<const Part> parts) {
  for (const Verdict verdict : {Verdict::Wrong, Verdict::Unreadable}) {
    if (std::ranges::contains(parts, verdict, &Part::verdict)) {
      return verdict;
    }
  }
  return Verdict::Right;
}

}  // namespace tapet::check
