#include "check/examiner.hpp"

#include "check/php_source.hpp"

namespace tapet::check {

Finding Examiner::examine(const Output& output) const {
  Finding finding = judge(output.text);
  finding.remarks.append_range(output.remarks);
  // What a program would have printed had it gone on is not known.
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
  // A sound source does not make a right program.
  finding.verdict = finding.verdict == Verdict::Right ? Verdict::Unreadable : finding.verdict;
  return finding;
}

}  // namespace tapet::check
