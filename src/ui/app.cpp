#include "ui/app.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "saved/link.hpp"
#include "ui/widgets/controls.hpp"

namespace tapet::ui {
namespace {

/// Cuts a progress bar with its Cancel off the top of `area`, while a large file is being read.
void drawLoading(Ui& ui, Rect& area, Loader& loader) {
  const auto progress = loader.progress();
  if (!progress) {
    return;
  }
  Rect strip = area.cutTop(controlHeight, 8);
  const Button cancel{.id = "cancel", .label = ui.say("page.cancel")};
  const Rect cancelRect = strip.cutRight(buttonWidth(ui, cancel.label), 8);
  progressBar(ui, strip, *progress, ui.say("page.reading", {{"percent", static_cast<int>(*progress * 100)}}));
  if (button(ui, cancelRect, cancel)) {
    loader.cancel();
  }
}

}  // namespace

App::App(Host& host)
    : host_(host),
      context_(ImGui::CreateContext(), ImGui::DestroyContext),
      fonts_(host),
      textures_(host),
      loader_(host),
      shelves_(host, notices_),
      address_(readAddress(host, shelves_.readFacts(Shelf::Browser)["lang"], notices_)),
      settings_(readSettings(host, notices_)),
      arrays_(loader_, settings_.hidesArrays),
      craps_(address_.seed, address_.dice),
      cards_(address_.seed, address_.deck),
      rats_(loader_, settings_.hidesRats),
      shell_(host, {&arrays_, &craps_, &cards_, &rats_}, address_.language,
             settings_.hidesArrays || settings_.hidesRats),
      memory_(shelves_, shell_),
      inbox_({.host = host,
              .loader = loader_,
              .notices = notices_,
              .shell = shell_,
              .memory = memory_,
              .arrays = arrays_,
              .rats = rats_}) {
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetStyle().CircleTessellationMaxError = 0.15F;
  for (Screen* screen : shell_.screens()) {
    const bool stagesDice = screen == &craps_ && (address_.seeded || !address_.dice.empty());
    const bool stagesCards = screen == &cards_ && (address_.seeded || !address_.deck.empty());
    memory_.keeperOf(*screen).resume(stagesDice || stagesCards);
  }
  followAddress();
  followLink();
}

void App::followAddress() {
  const auto& file = address_.filename;
  if (Screen* named = shell_.find(address_.screen.value_or(""))) {
    shell_.show(*named);
  } else if (address_.screen) {
    const Argument choices{"choices", "arrays, craps, cards, rats"};
    notices_.add(failure("usage.bad_choice", {{"text", excerpt(*address_.screen)}, choices}).error(), "?screen");
  } else if (!file && !address_.dice.empty()) {
    shell_.show(craps_);
  } else if (!file && !address_.deck.empty()) {
    shell_.show(cards_);
  } else if (Screen* last = file ? nullptr : memory_.lastScreen()) {
    shell_.show(*last);
  }
  if (!file) {
    return;
  }
  // After a reload, the file comes back with the rest of its screen.
  if (std::string name = rats_.picker().fileOf(*file).value_or(*file);
      name.empty() || name != memory_.addressedFile()) {
    inbox_.fetchAddressed(std::move(name), !address_.screen);
  }
}

void App::followLink() {
  const std::string link = host_.link();
  if (link.empty()) {
    return;
  }
  const auto state = saved::readLink(link);
  if (!state) {
    notices_.add(failure(state.error() == saved::Fault::Newer ? "share.newer" : "share.damaged_link").error());
    // A newer release may yet open it after a reload.
    if (state.error() == saved::Fault::Damaged) {
      host_.forgetLink();
    }
    return;
  }
  Screen& screen = *shell_.find(screenOf(*state));
  shell_.show(screen);
  // Left in the address, it would take a reload back to the start.
  if (memory_.keeperOf(screen).openShared(*state)) {
    host_.forgetLink();
  }
}

void App::followHistory() {
  if (Screen* named = shell_.find(host_.addressParameter("screen").value_or(""))) {
    shell_.closeSheets();
    shell_.show(*named);
  }
}

void App::failCopy(std::string_view text) {
  if (!shell_.shareButton().showLinkInstead(text)) {
    notices_.add(failure("page.copy_failed").error());
  }
}

bool App::work() {
  const bool read = loader_.work();
  inbox_.takeLoaded();
  // Every screen gets its slice, or a long simulation would hold the others up.
  const bool worked = std::ranges::count_if(shell_.screens(), &Screen::work) > 0;
  return shell_.checker().work() || worked || read;
}

bool App::keep() {
  const std::size_t notices = notices_.count();
  return memory_.keep() || notices_.count() != notices;
}

std::optional<Time> App::frame(const Viewport& viewport) {
  // One slice is all that a small file needs, so it shows in this very frame.
  work();
  loader_.presume(&shell_.screen() == &rats_ ? formats::Content::Documents : formats::Content::Numbers);

  ImGui::NewFrame();
  mirror_.beginFrame();
  Painter paint(fonts_, textures_, viewport.pixelRatio);
  Clock clock(viewport.now, viewport.reducedMotion);
  const bool low = viewport.height < Shell::smallestDesktop.y;
  Ui ui{.paint = paint,
        .mirror = mirror_,
        .clock = clock,
        .host = host_,
        .say = Catalogue::in(shell_.language()),
        .page = {0, 0, std::max(viewport.width, 300.0F), std::max(viewport.height, 200.0F)},
        .phone = low || viewport.width < Shell::smallestDesktop.x,
        .sideways = low && viewport.width >= 620};
  shell_.draw(ui, [&](Rect& area) {
    notices_.draw(ui, area);
    memory_.keeperOf(shell_.screen()).drawBanners(ui, area);
    drawLoading(ui, area, loader_);
  });
  // What was drawn before a widget took its action is already out of date.
  if (mirror_.endFrame()) {
    clock.redraw();
  }
  ImGui::Render();
  return clock.nextFrame();
}

std::string App::title() const {
  return Catalogue::in(shell_.language())(shell_.screen().names().titleKey) + " · Tapet";
}

}  // namespace tapet::ui
