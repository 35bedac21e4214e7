#include "exercises/cards/report/coach.hpp"

#include "base/report/figures.hpp"

namespace tapet::cards {
namespace {

Choice marked(const Catalogue& say, Choice choice, std::string_view key) {
  if (choice.advised) {
    choice.name = say(key, {{"move", choice.name}});
  }
  return choice;
}

std::string raiseName(const Catalogue& say, Money raise) {
  return raise == 0 ? say("coach.go_on") : say("coach.raise_by", {{"amount", raise}});
}

std::string_view reasonToRaise(const Advice& advice) {
  if (!advice.suggestion) {
    return "coach.why_fold";
  }
  if (advice.position.conditions.largestRaise() == 0) {
    return "coach.why_free";
  }
  const Prospects& prospects = advice.suggestion->prospects;
  if (prospects.total() <= 0) {
    return "coach.why_raise_little";
  }
  return prospects.ifShown.win > prospects.ifShown.lose ? "coach.why_raise" : "coach.why_raise_anyway";
}

std::string_view reasonToDouble(const Advice& advice) {
  const Prospects& prospects = advice.prospects;
  if (prospects.dealerFolds.ways > 0) {
    return "coach.why_dealer_folds";
  }
  if (prospects.ifShown.lose == 0) {
    return "coach.why_safe";
  }
  if (prospects.lost.net == advice.fold) {
    return "coach.why_free";
  }
  if (prospects.ifShown.win == 0) {
    return advice.shouldFold ? "coach.why_hopeless" : "coach.why_tie";
  }
  return advice.shouldFold ? "coach.why_not_double" : "coach.why_double";
}

std::string doublingRule(const Catalogue& say, const Guideline& guideline) {
  if (!guideline.raises) {
    return "";
  }
  if (!guideline.doubleUpTo) {
    return say("strategy.always");
  }
  return guideline.doubleUpTo == 0 ? say("strategy.never") : say("strategy.up_to", {{"sum", *guideline.doubleUpTo}});
}

}  // namespace

std::array<Chance, 3> chancesOf(const Catalogue& say, const Ways& ways) {
  return {{{say("coach.win"), ways.share(ways.win)},
           {say("coach.tie"), ways.share(ways.tie)},
           {say("coach.lose"), ways.share(ways.lose)}}};
}

std::vector<Choice> choicesOf(const Catalogue& say, const Advice& advice) {
  const Position& position = advice.position;
  const Choice fold = marked(say, {say("coach.fold"), advice.fold, advice.shouldFold}, "coach.best");
  if (position.dealer) {
    const bool allIn = advice.prospects.won.net < -2 * advice.fold;
    const Choice doubling{say(allIn ? "coach.all_in" : "coach.double"), advice.goOn, !advice.shouldFold};
    return {marked(say, doubling, "coach.best"), fold};
  }
  std::vector<Choice> choices;
  if (const auto& suggestion = advice.suggestion) {
    choices.push_back(
        marked(say, {raiseName(say, suggestion->raise), suggestion->prospects.worth(), true}, "coach.advised"));
  }
  if (!advice.suggestion || advice.suggestion->raise != position.raise) {
    choices.push_back({raiseName(say, position.raise), advice.goOn});
  }
  choices.push_back(fold);
  return choices;
}

std::string reasonFor(const Catalogue& say, const Advice& advice) {
  const Position& position = advice.position;
  const Ways& ways = advice.prospects.ifShown;
  if (!position.dealer) {
    return say(reasonToRaise(advice), {{"sum", sum(position.player)}});
  }
  return say(reasonToDouble(advice), {{"tie", sum(position.player) - sum(*position.dealer)},
                                      {"ways", ways.win},
                                      {"unseen", ways.all()},
                                      {"stake", -advice.fold},
                                      {"doubled", advice.prospects.won.net}});
}

std::string aboutTheRaise(const Catalogue& say, const Advice& advice) {
  if (!advice.suggestion || advice.position.conditions.largestRaise() == 0) {
    return "";
  }
  const auto& [raise, prospects, risksAll] = *advice.suggestion;
  if (risksAll) {
    return say("coach.raise_risks_all");
  }
  if (prospects.total() <= 0) {
    return "";
  }
  const bool mayLose = prospects.lost.ways + prospects.playerFolds.ways > 0;
  return say(mayLose ? "coach.raise_grows" : "coach.raise_safe", {{"amount", raise}});
}

Section strategyTable(const Catalogue& say, const Strategy& strategy) {
  Section section{.title = say("strategy.title"),
                  .paragraphs = {say("strategy.worth", {{"raise", strategy.raise},
                                                        {"balance", strategy.conditions.balance},
                                                        {"worth", exactNumber(say, strategy.worth)}}),
                                 say("strategy.by_sums", {{"worth", worth(say, strategy.worthByGuidelines, 3)}})},
                  .table = {{say("strategy.your_sum"), say("coach.win"), say("strategy.raising"),
                             say("strategy.first_move"), say("strategy.double_when")}}};
  const char* const goOn = strategy.raise > 0 ? "strategy.raise" : "coach.go_on";
  for (const Guideline& guideline : strategy.guidelines) {
    section.table.push_back({std::to_string(guideline.sum), percent(say, guideline.win.approximate(), 0),
                             worth(say, guideline.worth), say(guideline.raises ? goOn : "coach.fold"),
                             doublingRule(say, guideline)});
  }
  return section;
}

}  // namespace tapet::cards
