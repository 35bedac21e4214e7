// Reloads, later visits, second tabs and links. ImGui has one context, so only one page lives at a time.
#include <functional>
#include <ranges>

#include <gtest/gtest.h>

#include "ui/page.hpp"

namespace tapet::ui::testing {
namespace {

/// All that a user can read, and the state of each control, in the main part of the page.
std::string sightOf(Page& page) {
  std::string sight;
  for (const Node& node : page.nodes()) {
    if (node.role != Role::Scroller && (node.parent != "main" || node.id == "status") &&
        !node.id.starts_with("cells-")) {
      sight += node.label + '|' + node.value + (node.on ? "|on" : "") + '\n';
    }
  }
  return sight;
}

/// A tab between two of its pages.
struct Tab {
  Parameters address;
  Storage storage;
  std::string sight;
  std::string clipboard;

  /// Loads the page, does something on it, and notes how it was left.
  Tab& load(const std::function<void(Page&)>& use = [](Page& /*page*/) {}) {
    Page page(address, desktop, storage);
    use(page);
    *this = {page.host.address, page.host.storage, sightOf(page), page.host.clipboard};
    return *this;
  }
  [[nodiscard]] Tab another(Parameters parameters = {}) const { return {std::move(parameters), storage.inNewTab()}; }
  [[nodiscard]] Parameters link() const { return {{"#", clipboard.substr(clipboard.find('#') + 1)}}; }
};

std::function<void(Page&)> pressing(std::string_view ids) {
  return [ids](Page& page) {
    for (const auto id : std::views::split(ids, ' ')) {
      page.press({id.begin(), id.end()});
    }
  };
}

void editFactory(Page& page) {
  pressing("tab-rats reach edit tool-cat")(page);
  page.send({.id = "floor", .kind = Action::Kind::Key, .text = "Enter"});
  pressing("primary forward forward")(page);
}

void stepThroughOwnList(Page& page) {
  page.drop("mine.txt", "8 -1.5 40 77");
  page.type("at", "2,5");
  page.type("at", "2.5");
  page.choose("position", 2);
  pressing("steps-6 forward forward")(page);
}

void simulate(Page& page) {
  page.press("tab-craps");
  page.choose("rounds", 1);
  pressing("primary whole simulate flat primary")(page);
}

const std::vector<std::function<void(Page&)>>& doings() {
  static const std::vector<std::function<void(Page&)>> all{
      pressing("steps-3 forward forward"),
      stepThroughOwnList,
      simulate,
      pressing("tab-cards cheap-fold primary primary primary primary primary"),
      pressing("tab-cards primary primary primary primary fold"),
      pressing("tab-cards primary primary primary primary fold leave hand-0 primary"),
      pressing("tab-rats start-cell forward forward forward"),
      editFactory};
  return all;
}

TEST(Keeping, AReloadAndALaterVisitShowWhatWasLeft) {
  for (const auto& doing : doings()) {
    Tab tab{{{"seed", "5"}}};
    const std::string left = tab.load(doing).sight;
    EXPECT_EQ(tab.load().sight, left);
    EXPECT_EQ(tab.another().load().sight, left);
  }
}

TEST(Keeping, ALinkShowsTheSameInAnotherBrowserAndOutlivesAReload) {
  for (const auto& doing : doings() | std::views::take(doings().size() - 1)) {
    Tab sender{{{"seed", "5"}}};
    sender.load(doing).load(pressing("share"));
    Tab receiver{sender.link()};
    EXPECT_EQ(receiver.load().sight, sender.sight);
    EXPECT_FALSE(receiver.address.contains("#"));
    EXPECT_EQ(receiver.load().sight, sender.sight);
  }
}

TEST(Keeping, EditsCanBeUndoneAfterAReloadAndAreMadeInALink) {
  Tab tab;
  tab.load(editFactory).load(pressing("share"));
  Tab{tab.link()}.load([](Page& page) { EXPECT_TRUE(page.shows("cats: 2")) << page.label("floor"); });
  tab.load([](Page& page) {
    pressing("edit undo")(page);
    EXPECT_TRUE(page.shows("cats: 1"));
  });
}

TEST(Keeping, AFileComesBackWithItsColumnAndItsOthers) {
  Tab tab;
  tab.load([](Page& page) {
    page.drop("marks.csv", "name,first,second\nAnna,1,70\nPau,2,80\nJan,3,90\n");
    pressing("column-2 share")(page);
  });
  Tab{tab.link()}.load([](Page& page) { EXPECT_TRUE(page.shows("Maximum: 90") && !page.find("column")); });
  tab.load([](Page& page) {
    EXPECT_TRUE(page.shows("Maximum: 90"));
    page.choose("column", 0);
  });
  tab.load([](Page& page) { EXPECT_TRUE(page.shows("Maximum: 3")); });

  const Parameters before = *tab.storage.browser;
  tab.storage.files->clear();
  tab.load([](Page& page) { EXPECT_TRUE(page.shows("marks.csv: The browser no longer has its copy")); });
  EXPECT_EQ(*tab.storage.browser, before);
}

TEST(Keeping, LargeDataIsSharedAsAFile) {
  std::string numbers;
  for (int i = 0; i < 20'000; ++i) {
    numbers += std::to_string(i) + ' ';
  }
  std::string file;
  Tab sender;
  sender.load([&](Page& page) {
    page.drop("many.txt", numbers);
    pressing("steps-2 forward share save-shared")(page);
    file = page.host.saved.at("tapet-arrays.json");
  });
  EXPECT_EQ(sender.clipboard, "");
  Tab receiver{{{"screen", "craps"}}};
  EXPECT_EQ(receiver.load([&](Page& page) { page.drop("tapet-arrays.json", "\xEF\xBB\xBF" + file); }).sight,
            sender.sight);
  const std::string further = receiver.load(pressing("forward")).sight;
  EXPECT_EQ(receiver.load().sight, further);
  receiver.load([&](Page& page) {
    page.drop("cut.json", file.substr(0, 5000));
    EXPECT_TRUE(page.shows("cut.json: This file was shared from Tapet, but"));
  });
}

TEST(Keeping, NeitherALinkNorASeedOverwritesAGameInProgress) {
  Tab other{{{"seed", "9"}}};
  other.load(pressing("tab-cards primary share"));
  for (const Parameters& address : {other.link(), Parameters{{"screen", "cards"}, {"seed", "9"}}}) {
    Tab mine;
    mine.load(pressing("tab-cards primary primary"));
    Tab guest = mine.another(address);
    const std::string played = guest.load(pressing("primary primary")).sight;
    EXPECT_NE(played, mine.sight);
    EXPECT_EQ(guest.load().sight, played);
    EXPECT_EQ(mine.another().load().sight, mine.sight);
    EXPECT_EQ(Tab(guest).load(pressing("open-saved")).sight, mine.sight);
    guest.load(pressing("keep-this"));
    EXPECT_EQ(mine.another().load().sight, played);
  }
}

TEST(Keeping, TwoTabsEachKeepTheirOwnHand) {
  Tab first;
  first.load(pressing("tab-cards primary"));
  Tab second = first.another();
  EXPECT_EQ(second.load().sight, first.sight);
  const std::string raised = first.load(pressing("primary")).sight;
  second.load([](Page& page) {
    pressing("fold leave")(page);
    EXPECT_NE(page.find("apart"), nullptr);
  });
  EXPECT_EQ(first.load([](Page& page) { EXPECT_EQ(page.find("apart"), nullptr); }).sight, raised);
  EXPECT_EQ(first.another().load().sight, raised);
}

TEST(Keeping, AnAddressedFileOpensBesideTheUsersOwnData) {
  Tab mine;
  mine.load(editFactory);
  Tab guest = mine.another({{"filename", "celler"}});
  const std::string stepped = guest.load(pressing("forward")).sight;
  EXPECT_EQ(guest.load().sight, stepped);
  EXPECT_EQ(mine.another().load().sight, mine.sight);
  EXPECT_EQ(guest.load(pressing("open-saved")).load().sight, mine.sight);
}

TEST(Keeping, AnAddressedFactoryHasTheUsualOptions) {
  Tab mine;
  mine.load(pressing("tab-rats reach"));
  mine.another({{"filename", "fabrica"}}).load([](Page& page) { EXPECT_TRUE(page.shows("3 of 4 cheeses eaten")); });
}

TEST(Keeping, WhatOtherDataDisplacesCanBeBroughtBackAfterAReload) {
  const auto paste = [](Page& page) { page.drop("", "4 5 6"); };
  for (const auto& doing : {std::function(editFactory), std::function(paste)}) {
    Tab tab;
    const std::string own = tab.load(doing).sight;
    tab.load([](Page& page) { page.choose("data", 1); }).load(pressing("bring-back"));
    EXPECT_EQ(tab.another().load().sight, own);
  }
}

TEST(Keeping, AGuestsEditsOutliveALookAtTheSavedOnes) {
  Tab mine;
  mine.load(editFactory);
  Tab guest = mine.another({{"filename", "celler"}});
  const std::string edited = guest.load(pressing("dismiss-apart")).load(editFactory).sight;
  EXPECT_EQ(guest.load(pressing("open-saved bring-back")).sight, edited);
  EXPECT_EQ(mine.another().load().sight, mine.sight);
}

TEST(Keeping, OnesOwnLinkIsNoRival) {
  Tab mine;
  mine.load(editFactory).load(pressing("share"));
  mine.another(mine.link()).load([](Page& page) { EXPECT_EQ(page.find("apart"), nullptr); });
}

TEST(Keeping, AFileThatOnlyNamesAKeptFileGetsANotice) {
  Page page({});
  page.drop("stored.json",
            R"({"tapet":1,"arrays":{"name":"a","key":"1","position":0,"show_threshold":false,"threshold":"1 2 3"}})");
  EXPECT_TRUE(page.shows("no longer has its copy"));
}

TEST(Keeping, WhatCannotBeReadIsKeptAndCanBeDownloaded) {
  const std::string damaged = R"({"tapet":1,"cards":{"se)";
  const std::string newer = R"({"tapet":2,"craps":[]})";
  Tab tab;
  *tab.storage.browser = {{"cards", damaged}, {"craps", newer}};
  tab.load([&](Page& page) {
    EXPECT_TRUE(page.shows("is damaged") && page.shows("a newer Tapet"));
    pressing("save-unread tab-craps whole tab-cards primary")(page);
    EXPECT_EQ(page.host.saved.at("tapet-unread.txt"), newer + '\n' + damaged + '\n');
  });
  EXPECT_EQ(tab.storage.browser->at("craps"), newer);
  EXPECT_TRUE(std::ranges::contains(*tab.storage.browser | std::views::values, damaged));
  EXPECT_EQ(tab.another().load().sight, tab.sight);
}

TEST(Keeping, StorageThatRefusesIsMentionedOnce) {
  for (const auto& [answer, words] : {std::pair(Stored::Full, "is full"), {Stored::Blocked, "does not let"}}) {
    Page page({{"screen", "cards"}}, desktop, {.answer = answer});
    EXPECT_TRUE(page.label("notice").contains(words));
    pressing("dismiss primary primary")(page);
    EXPECT_EQ(page.find("notice"), nullptr);
  }
}

TEST(Keeping, ALinkDoesNotShowWhatTheSiteHides) {
  Tab sender;
  Parameters address = sender.load(pressing("steps-3 forward share")).link();
  address["settings"] = R"({"hide_answers": true})";
  Page page(address);
  EXPECT_TRUE(sender.sight.contains("Go to step"));
  EXPECT_FALSE(page.shows("Go to step"));
}

TEST(Keeping, APickedLanguageLastsAndALinksDoesNot) {
  Tab tab{{{"lang", "es"}}};
  EXPECT_TRUE(tab.load().another().load().sight.contains("Rules"));
  tab.load([](Page& page) { page.choose("language", 0); });
  EXPECT_TRUE(tab.another().load().sight.contains("Regles"));
}

}  // namespace
}  // namespace tapet::ui::testing
