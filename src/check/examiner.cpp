#include "check/examiner.hpp"

#include "check/php_source.hpp"

namespace tapet::check {

Finding Examiner::examine(const Output& output) const {
  Finding finding = judge(output.text);
  finding.remarks.append_range(output.remarks);
  // The program stopped early, and the rest of its output might have been wrong.
  if (output.fatal && finding.verdict == Verdict::Right) {
    finding.verdict = Verdict::Unreadable;
    finding.unexposed.clear();
  }
  return finding;
}

Finding examineFile(const Examiner& examiner, std::string_view bytes) {
  if (!isPhpProgram(bytes)) {
    return examiner.examine(readOutput(bytes));
  }
  Finding finding{.verdict = Verdict::Right, .remarks = {{"check.is_source"}}};
  examineSource(bytes, examiner.sourceRules(), finding);
  // A source with no faults may still give wrong results.
  finding.verdict = finding.verdict == Verdict::Right ? Verdict::Unreadable : finding.verdict;
  return finding;
}

}  // namespace tapet::check
