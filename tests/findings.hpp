#pragma once

#include <array>
#include <string>
#include <string_view>

#include "check/examiner.hpp"

namespace tapet::testing {

/// The verdict, and then the mistakes that are named.
inline std::string verdictOn(const check::Examiner& examiner, std::string_view output) {
  constexpr std::array verdicts{"right", "wrong", "unreadable"};
  const check::Finding finding = check::examineFile(examiner, output);
  std::string summary = verdicts.at(static_cast<std::size_t>(finding.verdict));
  for (const check::Mistake& mistake : finding.mistakes) {
    summary += ' ' + std::string(mistake.name);
  }
  return summary;
}

inline std::string unexposedBy(const check::Examiner& examiner, std::string_view output) {
  std::string names;
  for (const check::Mistake& mistake : check::examineFile(examiner, output).unexposed) {
    names += std::string(mistake.name) + ' ';
  }
  return names;
}

}  // namespace tapet::testing
