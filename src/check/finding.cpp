#include "check/finding.hpp"

#include <algorithm>
#include <utility>

namespace tapet::check {

std::vector<Mistake> likeliest(std::vector<Suspect> suspects, std::size_t wrong) {
  const std::size_t least = std::ranges::contains(suspects, wrong, &Suspect::explains) ? wrong : 1;
  std::ranges::stable_sort(
      suspects, {}, [&](const Suspect& suspect) { return std::pair(wrong - suspect.explains, suspect.contradicts); });
  std::vector<Mistake> named;
  for (const Suspect& suspect : suspects) {
    if (suspect.explains >= std::max<std::size_t>(least, 1)) {
      addOnce(named, suspect.mistake);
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
  std::erase_if(finding.remarks, [](const Message& remark) { return remark.key == "check.start_ignored"; });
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
