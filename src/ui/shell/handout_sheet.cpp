#include "ui/shell/handout_sheet.hpp"

#include <algorithm>

#include "base/numbers/whole_numbers.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"
#include "ui/workspace/workspace.hpp"

namespace tapet::ui {
namespace {

std::string archiveOf(const Ui& ui, Seed seed) {
  std::vector<formats::NamedFile> files;
  for (const OpenExercise& open : ui.workspace.exercises()) {
    if (open.exercise().handoutFiles != nullptr) {
      files.append_range(open.exercise().handoutFiles(ui.host, seed));
    }
  }
  return formats::zip(files);
}

std::string answerKey(const Ui& ui, Seed seed) {
  std::string key =
      ui.say("handout.key_title", {{"seed", std::to_string(seed)}}) + '\n' + ui.say("handout.key_hint") + '\n';
  for (const OpenExercise& open : ui.workspace.exercises()) {
    if (open.exercise().hasAnswers()) {
      for (const auto& [name, answers] : open.exercise().handoutAnswers(ui.say, seed)) {
        key.append("\n== ").append(name).append(" ==\n").append(answers);
      }
    }
  }
  return key;
}

}  // namespace

void HandoutSheet::drawButton(Ui& ui, Column& column) {
  section(ui, column, ui.say("handout.for_teachers"));
  if (button(ui, column.take(controlHeight, 8), {.id = "handout", .label = ui.say("handout.open")})) {
    // Use a new seed: the students may know the page's seed from a link.
    seed_ = {seed_.text.empty() ? std::to_string(ui.host.newSeed()) : seed_.text};
    sheet_.open();
  }
}

void HandoutSheet::drawSheet(Ui& ui) {
  sheet_.draw(ui, ui.say("handout.title"), [&](Column& column) {
    paragraph(ui, column, ui.say("handout.about"), style::body);
    const Field box{.id = "handout-seed", .label = ui.say("handout.seed"), .digits = true};
    const auto [typed, submitted] = labelledField(ui, column, box, seed_);
    if (typed) {
      seed_ = {*typed};
    }
    fieldError(ui, column, box.id, seed_);
    column.take(4);
    const auto wanted = [&](bool pressed) { return pressed ? seed_.accept(parseSeed(seed_.text)) : std::nullopt; };

    const Button handout{.id = "save-handout", .label = ui.say("handout.save"), .look = Look::Primary};
    if (const auto seed = wanted(button(ui, column.take(controlHeight, 8), handout) || submitted)) {
      // The name leaves the seed out, since the seed gives the answers.
      ui.host.saveFile("tapet-handout.zip", archiveOf(ui, *seed));
    }
    const bool hidesKey = std::ranges::any_of(ui.workspace.exercises(), &OpenExercise::hidesAnswers);
    const Button key{.id = "save-key", .label = ui.say("handout.save_key"), .enabled = !hidesKey};
    if (const auto seed = wanted(button(ui, column.take(controlHeight, 12), key))) {
      ui.host.saveFile("tapet-key-" + std::to_string(*seed) + ".txt", answerKey(ui, *seed));
    }
    paragraph(ui, column, ui.say(hidesKey ? "page.answers_hidden" : "handout.hiding"), style::hint);
  });
}

}  // namespace tapet::ui
