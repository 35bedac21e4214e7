// A student's output or source, through each exercise's checker.
#include "check/json.hpp"
#include "check/php_source.hpp"
#include "exercises/arrays/check/examiner.hpp"
#include "exercises/craps/check/examiner.hpp"
#include "exercises/rats/check/examiner.hpp"
#include "fuzz/fuzz.hpp"

void tapet::testing::fuzz(std::string_view bytes) {
  const arrays::Examiner lists(nullptr);
  arrays::Survey survey({Decimal(18), Decimal(51), Decimal(7), Decimal(25)});
  const arrays::Examiner ownList(std::make_shared<const arrays::Listings>(survey.advance(allTheWork).value()));
  const craps::Examiner rounds;
  rats::Examiner totals(std::make_shared<rats::Factory>(rats::Factory{.cheeses = {{0, 0}}}), rats::Reach::Cell);
  require(totals.prepare(allTheWork), "it is ready");
  for (const check::Examiner* examiner : std::array<const check::Examiner*, 4>{&lists, &ownList, &rounds, &totals}) {
    check::Finding finding = check::examineFile(*examiner, bytes);
    require(finding.verdict == check::Verdict::Wrong || finding.mistakes.empty(), "only a wrong one has a mistake");
    check::examineSource(bytes, examiner->sourceRules(), finding);
    require(!toJson(Catalogue::in(Language::English), finding, {}, {}).empty(), "it can be worded");
  }
}
