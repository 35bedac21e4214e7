#include "check/run_job.hpp"

#include "base/text/password.hpp"
#include "base/text/text.hpp"
#include "base/text/text_decoder.hpp"

namespace tapet::check {

std::optional<Finding> crashOrTimeout(const RunReply& reply, const Output& output) {
  using enum RunReply::Ending;
  if (reply.ending == OutOfTime) {
    const auto seconds = Decimal::fromBillionths(std::chrono::nanoseconds(reply.timeLimit).count());
    return Finding{.verdict = Verdict::Timeout, .remarks = {{"check.out_of_time", {{"seconds", seconds}}}}};
  }
  if (reply.ending == TooMuchOutput) {
    return Finding{.verdict = Verdict::Timeout, .remarks = {{"check.too_much_output", {{"limit", largestOutputMiB}}}}};
  }
  if (reply.code == 0 && !output.fatal) {
    return std::nullopt;
  }
  Finding finding{.verdict = Verdict::Crashed, .remarks = output.remarks};
  std::string said;
  const std::string errors = decodeText(reply.errors);
  for (const std::string_view line : linesOf(errors)) {
    said += withoutSecrets(trim(line)) + ' ';
  }
  if (!trim(said).empty() && !output.fatal) {
    finding.remarks.push_back({"check.it_said", {{"text", excerpt(trim(said), 400)}}});
  }
  if (reply.code != 0) {
    finding.remarks.push_back(
        {reply.ending == Signalled ? "check.signal" : "check.exit_status", {{"code", reply.code}}});
  }
  return finding;
}

}  // namespace tapet::check
