#include "ui/shell/handout_sheet.hpp"

#include "base/numbers/whole_numbers.hpp"
#include "exercises/arrays/report/handout.hpp"
#include "exercises/craps/rules/round.hpp"
#include "exercises/rats/report/handout.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/text.hpp"

namespace tapet::ui {
namespace {

std::string archiveOf(Host& host, Seed seed) {
  constexpr int side = 100;
  std::vector<formats::NamedFile> files = arrays::handoutFiles(seed);
  files.append_range(rats::handoutFiles(seed));
  for (int face = 1; face <= craps::sides; ++face) {
    files.push_back({std::to_string(face) + ".png", host.png("die-" + std::to_string(face), side, side)});
  }
  files.push_back({"sep.png", host.png("separator", 12, side)});
  return formats::zip(files);
}

std::string answerKey(const Catalogue& say, Seed seed) {
  std::string key = say("handout.key_title", {{"seed", std::to_string(seed)}}) + '\n' + say("handout.key_hint") + '\n';
  for (const auto answers : {arrays::handoutAnswers, rats::handoutAnswers}) {
    for (const auto& [name, text] : answers(say, seed)) {
      key += "\n== " + name + " ==\n" + text;
    }
  }
  return key;
}

}  // namespace

void HandoutSheet::drawButton(Ui& ui, Column& column) {
  section(ui, column, ui.say("handout.for_teachers"));
  if (button(ui, column.take(controlHeight, 8), {.id = "handout", .label = ui.say("handout.open")})) {
    // Not the page's seed, which a link may have told the class.
    seed_ = {seed_.text.empty() ? std::to_string(ui.host.newSeed()) : seed_.text};
    sheet_.open();
  }
}

void HandoutSheet::drawSheet(Ui& ui) {
  sheet_.draw(ui, ui.say("handout.title"), [&](Column& column) {
    paragraph(ui, column, ui.say("handout.about"), style::body);
    const Field box{.id = "handout-seed", .label = ui.say("handout.seed"), .digits = true};
    const bool submitted = labelledField(ui, column, box, seed_).submitted;
    fieldError(ui, column, box.id, seed_);
    column.take(4);
    const auto wanted = [&](bool pressed) { return pressed ? seed_.accept(parseSeed(seed_.text)) : std::nullopt; };

    const Button handout{.id = "save-handout", .label = ui.say("handout.save"), .look = Look::Primary};
    if (const auto seed = wanted(button(ui, column.take(controlHeight, 8), handout) || submitted)) {
      // The name leaves the seed out, since the seed gives the answers.
      ui.host.saveFile("tapet-handout.zip", archiveOf(ui.host, *seed));
    }
    const Button key{.id = "save-key", .label = ui.say("handout.save_key"), .enabled = !hidesKey_};
    if (const auto seed = wanted(button(ui, column.take(controlHeight, 12), key))) {
      ui.host.saveFile("tapet-key-" + std::to_string(*seed) + ".txt", answerKey(ui.say, *seed));
    }
    paragraph(ui, column, ui.say(hidesKey_ ? "page.answers_hidden" : "handout.hiding"), style::hint);
  });
}

}  // namespace tapet::ui
