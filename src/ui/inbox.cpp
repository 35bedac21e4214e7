#include "ui/inbox.hpp"

#include <algorithm>
#include <tuple>

#include "base/text/text.hpp"

namespace tapet::ui {
namespace {

/// Whether the state alone could not bring it all back: it is large, or has notes or other readings.
bool needsItsFile(const Source& source, const Data& data) {
  constexpr std::int64_t small = 64 << 10;
  const auto* numbers = std::get_if<NumberFile>(&data);
  const auto* factory = std::get_if<rats::Factory>(&data);
  return source.bytes > small || (factory != nullptr && !factory->notes.empty()) ||
         (numbers != nullptr && (numbers->bytes || !numbers->list || !numbers->list->notes.empty()));
}

/// Nothing for a game, or for a state that only names its data.
std::optional<Data> dataIn(const saved::State& state) {
  if (const auto* list = std::get_if<saved::Arrays>(&state); list != nullptr && list->values) {
    return NumberFile{.list = formats::NumberList{.values = *list->values}};
  }
  const auto* plague = std::get_if<saved::Rats>(&state);
  return plague != nullptr && plague->factory ? std::optional<Data>(*plague->factory) : std::nullopt;
}

}  // namespace

Ticket Inbox::beginFile(std::string name, int position, int count) {
  takeLoaded();
  if (position == 0) {
    page_.notices.clear();
    batch_ = {};
  }
  batch_.lastBegun = position + 1 == count;
  return page_.loader.begin({.name = std::move(name), .forChecker = count > 1 || page_.shell.checker().isOpen()});
}

void Inbox::fetchAddressed(std::string name, bool choosesScreen) {
  addressChoosesScreen_ = choosesScreen;
  page_.loader.fetch({.name = std::move(name), .origin = Source::Origin::Address});
}

void Inbox::takeLoaded() {
  auto loaded = page_.loader.takeLoaded();
  if (!loaded) {
    return;
  }
  auto& [source, data] = *loaded;
  if (auto* submission = data ? std::get_if<Submission>(&*data) : nullptr) {
    batch_.submissions.emplace_back(source.name, std::move(*submission));
  } else if (!data && source.forChecker) {
    batch_.submissions.emplace_back(source.name, std::unexpected(data.error()));
  } else if (!data) {
    page_.notices.add(data.error(), excerpt(source.name, 80));
  } else if (source.forChecker && batch_.dataOpened) {
    page_.notices.clear();
    page_.notices.add(failure("file.one_at_a_time", {{"name", *batch_.dataOpened}}).error());
  } else {
    batch_.dataOpened = source.name;
    open(std::move(source), std::move(*data));
  }
  if (batch_.lastBegun && !batch_.submissions.empty()) {
    handIn();
  }
}

void Inbox::open(Source source, Data data) {
  if (source.origin == Source::Origin::User && source.key.empty() && needsItsFile(source, data)) {
    source.key = page_.host.keepFile(source.ticket);
  }
  auto* state = std::get_if<saved::State>(&data);
  if (state == nullptr) {
    openData(source, std::move(data));
  } else if (source.origin != Source::Origin::Saved) {
    openShared(source, std::move(*state));
  } else if (auto inside = dataIn(*state)) {
    // The user has gone on from where the file's state left off.
    openData(source, std::move(*inside));
  }
}

void Inbox::openData(const Source& source, Data data) {
  using enum Source::Origin;
  auto* numbers = std::get_if<NumberFile>(&data);
  Screen& screen = numbers != nullptr ? static_cast<Screen&>(page_.arrays) : page_.rats;
  if (source.origin == Address) {
    page_.memory.keeperOf(screen).branchOff();
  } else if (source.origin == User || source.origin == Sample) {
    page_.memory.keeperOf(screen).makeWay(source.origin == User);
  }
  if (numbers != nullptr) {
    page_.arrays.open(source, std::move(*numbers));
  } else {
    page_.rats.open(source, std::move(std::get<rats::Factory>(data)));
  }

  if (source.origin == User || source.origin == Sample) {
    page_.host.setAddressParameter("filename", source.hosted() ? source.name : "");
  }
  if (source.origin == Sample || source.origin == Address) {
    page_.memory.setAddressedFile(source.name);
  }
  if (source.origin == Sample) {
    page_.notices.clear();
    page_.shell.showStage();
  } else if (source.origin == User) {
    bringForward(screen);
  } else if (source.origin == Address && addressChoosesScreen_) {
    page_.shell.show(screen);
  }
}

void Inbox::openShared(const Source& source, saved::State state) {
  // One that only names a file in the browser's storage keeps that name.
  if (saved::File* file = fileOf(state); file != nullptr && !file->canBeReadAgain()) {
    file->key = source.key;
  }
  Screen& screen = *page_.shell.find(screenOf(state));
  if (!source.hosted()) {
    page_.memory.keeperOf(screen).makeWay(true);
  }
  page_.memory.keeperOf(screen).openShared(state);
  page_.shell.closeSheets();
  if (source.hosted()) {
    page_.memory.setAddressedFile(source.name);
    page_.shell.show(screen);
  } else {
    page_.host.setAddressParameter("filename", "");
    page_.shell.goTo(screen);
  }
}

void Inbox::bringForward(Screen& screen) {
  page_.shell.goTo(screen);
  if (page_.shell.checker().isOpen()) {
    page_.shell.checker().open(screen);
  }
}

void Inbox::handIn() {
  const auto submissions = std::exchange(batch_.submissions, {});
  const auto votes = [&](const Screen* screen) {
    const auto pointsThere = [&](const auto& file) {
      return file.second && file.second->screen == screen->names().address;
    };
    return std::tuple(screen->checking().has_value(), std::ranges::count_if(submissions, pointsThere),
                      screen == &page_.shell.screen());
  };
  Screen& screen = *std::ranges::max(page_.shell.screens(), {}, votes);
  page_.shell.goTo(screen);
  page_.shell.checker().open(screen);
  std::vector<Marks::File> files;
  files.reserve(submissions.size());
  for (const auto& [name, file] : submissions) {
    files.push_back({name, file.transform([](const Submission& submission) { return submission.bytes; })});
  }
  page_.shell.checker().submit(std::move(files));
}

}  // namespace tapet::ui
