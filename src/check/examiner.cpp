#include "check/examiner.hpp"

#include <utility>

#include "check/php_source.hpp"
#include "formats/binary_files.hpp"

namespace tapet::check {

Finding Examiner::examine(const Output& output) const {
  Finding finding = judge(output.text);
  if (output.fatal) {
    // The program stopped early. That is why results are missing, and the rest of them might have been wrong.
    if (finding.verdict != Verdict::Wrong) {
      finding = {.parts = std::move(finding.parts)};
    }
    finding.remarks.insert_range(finding.remarks.begin(), output.remarks);
    return finding;
  }
  finding.remarks.append_range(output.remarks);
  if (finding.verdict == Verdict::Unreadable && !sourceRules().functions.empty()) {
    finding.remarks.push_back({"check.run_it"});
  }
  return finding;
}

Finding examineFile(const Examiner& examiner, std::string_view bytes) {
  if (const auto refused = formats::refuseBinaryFile(bytes); !refused) {
    return {.parts = examiner.parts(), .remarks = {refused.error().message}};
  }
  if (!isPhpProgram(bytes)) {
    return examiner.examine(readOutput(bytes));
  }
  Finding finding{.verdict = Verdict::Right, .remarks = {{"check.is_source"}}};
  examineSource(bytes, examiner.sourceRules(), finding);
  if (!examiner.sourceRules().functions.empty()) {
    finding.remarks.push_back({"check.run_it"});
  }
  // A source with no faults may still give wrong results.
  finding.verdict = finding.verdict == Verdict::Right ? Verdict::Unreadable : finding.verdict;
  return finding;
}

}  // namespace tapet::check
