#include "ui/app.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/text.hpp"

namespace tapet::ui {

App::App(Host& host)
    : host_(host),
      context_(ImGui::CreateContext(), ImGui::DestroyContext),
      fonts_(host),
      textures_(host),
      loader_(host),
      address_(readAddress(host, notices_)),
      settings_(readSettings(host, notices_)),
      arrays_(loader_, settings_.hidesArrays),
      craps_(address_.seed, address_.dice),
      cards_(address_.seed, address_.deck),
      rats_(loader_, settings_.hidesRats),
      shell_(host, {&arrays_, &craps_, &cards_, &rats_}, address_.language,
             settings_.hidesArrays || settings_.hidesRats) {
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetStyle().CircleTessellationMaxError = 0.15F;
  followAddress();
}

void App::followAddress() {
  if (Screen* named = shell_.find(address_.screen.value_or(""))) {
    shell_.show(*named);
  } else if (address_.screen) {
    const Argument choices{"choices", "arrays, craps, cards, rats"};
    notices_.add(failure("usage.bad_choice", {{"text", excerpt(*address_.screen)}, choices}).error(), "?screen");
  } else if (!address_.filename && !address_.dice.empty()) {
    shell_.show(craps_);
  } else if (!address_.filename && !address_.deck.empty()) {
    shell_.show(cards_);
  }
  if (const auto& name = address_.filename) {
    loader_.fetch({.name = rats_.picker().fileOf(*name).value_or(*name), .origin = Source::Origin::Address});
  }
}

Ticket App::beginFile(std::string name, int position, int count) {
  takeLoaded();
  if (position == 0) {
    notices_.clear();
    batch_ = {};
  }
  batch_.lastBegun = position + 1 == count;
  return loader_.begin({.name = std::move(name), .forChecker = count > 1 || shell_.checker().isOpen()});
}

void App::takeLoaded() {
  auto loaded = loader_.takeLoaded();
  if (!loaded) {
    return;
  }
  auto& [source, data] = *loaded;
  if (auto* submission = data ? std::get_if<Submission>(&*data) : nullptr) {
    batch_.submissions.emplace_back(source.name, std::move(*submission));
  } else if (!data && source.forChecker) {
    batch_.submissions.emplace_back(source.name, std::unexpected(data.error()));
  } else if (!data) {
    notices_.add(data.error(), excerpt(source.name, 80));
  } else if (source.forChecker && batch_.dataOpened) {
    notices_.clear();
    notices_.add(failure("file.one_at_a_time", {{"name", *batch_.dataOpened}}).error());
  } else {
    batch_.dataOpened = source.name;
    open(source, std::move(*data));
  }
  if (batch_.lastBegun && !batch_.submissions.empty()) {
    handIn();
  }
}

void App::handIn() {
  const auto submissions = std::exchange(batch_.submissions, {});
  const auto votes = [&](const Screen* screen) {
    const auto pointsThere = [&](const auto& file) {
      return file.second && file.second->screen == screen->names().address;
    };
    return std::tuple(screen->checking().has_value(), std::ranges::count_if(submissions, pointsThere),
                      screen == &shell_.screen());
  };
  Screen& screen = *std::ranges::max(shell_.screens(), {}, votes);
  shell_.show(screen);
  shell_.checker().open(screen);
  std::vector<Marks::File> files;
  files.reserve(submissions.size());
  for (const auto& [name, file] : submissions) {
    files.push_back({name, file.transform([](const Submission& submission) { return submission.bytes; })});
  }
  shell_.checker().submit(std::move(files));
}

void App::open(const Source& source, Data data) {
  Screen* screen = &arrays_;
  if (auto* numbers = std::get_if<NumberFile>(&data)) {
    arrays_.open(source, std::move(*numbers));
  } else {
    rats_.open(source, std::move(std::get<rats::Factory>(data)));
    screen = &rats_;
  }

  using enum Source::Origin;
  if (source.origin == User || source.origin == Sample) {
    host_.setAddressParameter("filename", source.hosted() ? source.name : "");
  }
  if (source.origin == Sample) {
    notices_.clear();
    shell_.showStage();
  }
  if (source.origin == User || (source.origin == Address && !address_.screen)) {
    shell_.show(*screen);
    if (shell_.checker().isOpen()) {
      shell_.checker().open(*screen);
    }
  }
}

bool App::work() {
  const bool read = loader_.work();
  takeLoaded();
  // Every screen gets its slice, or a long simulation would hold the others up.
  const bool worked = std::ranges::count_if(shell_.screens(), &Screen::work) > 0;
  return shell_.checker().work() || worked || read;
}

std::optional<Time> App::frame(const Viewport& viewport) {
  // One slice is all that a small file needs, so it shows in this very frame.
  work();
  loader_.presume(&shell_.screen() == &rats_ ? formats::Content::Documents : formats::Content::Numbers);

  ImGui::NewFrame();
  mirror_.beginFrame();
  Painter paint(fonts_, textures_, viewport.pixelRatio);
  Clock clock(viewport.now, viewport.reducedMotion);
  Ui ui{.paint = paint,
        .mirror = mirror_,
        .clock = clock,
        .host = host_,
        .say = report::Catalogue::in(shell_.language()),
        .page = {0, 0, std::max(viewport.width, 300.0F), std::max(viewport.height, 200.0F)},
        .phone = viewport.width < Shell::narrowestDesktop};
  shell_.draw(ui, notices_, loader_);
  // What was drawn before a widget took its action is already out of date.
  if (mirror_.endFrame()) {
    clock.redraw();
  }
  ImGui::Render();
  return clock.nextFrame();
}

std::string App::title() const {
  return report::Catalogue::in(shell_.language())(shell_.screen().names().titleKey) + " · Tapet";
}

}  // namespace tapet::ui
