#include "ui/check/state.hpp"

#include <algorithm>

#include "base/numbers/whole_numbers.hpp"
#include "check/output.hpp"

namespace tapet::ui::checker {
namespace {

void clear(State& state) {
  state = {.totals = std::vector<Entry>(state.totals.size())};
}

void judge(State& state, Submitted submitted) {
  state.submitted = std::make_shared<const Submitted>(std::move(submitted));
  state.chosen.reset();
}

void change(State& state, const TypeOutput& typed) {
  clear(state);
  state.box.text = typed.text;
}

void change(State& state, const TypeTotal& typed) {
  state = {.totals = std::move(state.totals)};
  state.totals.at(typed.field) = {typed.text};
}

void change(State& state, CheckTyped /*intent*/) {
  if (std::ranges::any_of(state.totals, [](const Entry& total) { return !total.text.empty(); })) {
    std::vector<std::int64_t> totals;
    for (Entry& total : state.totals) {
      if (const auto number = total.accept(parseWhole(total.text, 0, 999'999'999))) {
        totals.push_back(*number);
      }
    }
    if (totals.size() == state.totals.size()) {
      judge(state, {.totals = totals});
    }
  } else if (!state.submitted) {
    check::WholeFile file;
    if (auto text = state.box.accept(file.feed(state.box.text).and_then([&] { return file.finish(); }))) {
      judge(state, {.files = {{.bytes = std::make_shared<const std::string>(std::move(*text))}}});
    }
  }
}

void change(State& state, const Submit& submit) {
  const Submission& first = submit.files.front();
  const bool alone = submit.files.size() == 1;
  const bool pasted = alone && first.file.name.empty() && first.bytes;
  if (alone && !pasted && first.mayBeData() && !first.kind.couldBeOutput) {
    state.undecided = first;
    return;
  }
  clear(state);
  // A browser's text box is slow with longer texts.
  constexpr std::size_t longestShown = 1 << 20;
  if (pasted && (*first.bytes)->size() <= longestShown) {
    state.box.text = **first.bytes;
  }
  judge(state, {.files = submit.files});
}

void change(State& state, CheckUndecided /*intent*/) {
  if (const auto file = state.undecided) {
    clear(state);
    judge(state, {.files = {*file}});
  }
}

void change(State& state, const UsedAsData& used) {
  const auto isUsed = [&](const Submission& file) { return !used.key.empty() && file.file.key == used.key; };
  if (state.undecided && isUsed(*state.undecided)) {
    state.undecided.reset();
  } else if (state.submitted && std::ranges::any_of(state.submitted->files, isUsed)) {
    Submitted rest = *state.submitted;
    std::erase_if(rest.files, isUsed);
    clear(state);
    if (!rest.files.empty()) {
      judge(state, std::move(rest));
    }
  }
}

void change(State& state, ChooseRow choice) {
  state.chosen = choice.row;
}

}  // namespace

State update(State state, const Intent& intent) {
  std::visit([&](const auto& asked) { change(state, asked); }, intent);
  return state;
}

}  // namespace tapet::ui::checker
