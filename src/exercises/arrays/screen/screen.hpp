#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "exercises/arrays/rules/listings.hpp"
#include "exercises/arrays/screen/listing_panels.hpp"
#include "exercises/arrays/screen/reading_choices.hpp"
#include "exercises/arrays/screen/stepper.hpp"
#include "ui/screen.hpp"
#include "ui/widgets/data_picker.hpp"
#include "ui/widgets/field.hpp"
#include "ui/widgets/sheet.hpp"

namespace tapet::ui {

class ArraysScreen final : public Screen {
 public:
  ArraysScreen(Loader& loader, bool hidesAnswers);

  void open(const Source& source, NumberFile file);

  [[nodiscard]] Names names() const override { return {"arrays", "arrays.title", "arrays.rules"}; }
  [[nodiscard]] float phoneStageHeight(float room) const override;
  [[nodiscard]] bool isReady() const override { return listings_ != nullptr; }
  [[nodiscard]] std::optional<saved::State> save() const override;
  void restore(const saved::State& state) override;
  bool work() override;
  [[nodiscard]] std::optional<Checking> checking() const override {
    return Checking{.examiner = examiner_,
                    .dataName = picker_.dataName(),
                    .helpKey = "check.help_arrays",
                    .hidesAnswers = hidesAnswers_};
  }
  void usePrintedInput(Ui& ui, const std::vector<Decimal>& values) override;
  void showStep(Ui& ui, std::string_view part, std::size_t position) override;
  void drawStage(Ui& ui, Rect stage) override;
  void drawActions(Ui& ui, Rect row) override;
  void drawPanel(Ui& ui, Column& column) override;
  void drawSheets(Ui& ui) override;

 private:
  /// The six listings, and the user's own threshold when it is shown.
  [[nodiscard]] std::vector<arrays::Operation> operations() const;
  [[nodiscard]] arrays::Operation stepped() const;
  void clear();
  void returnToStep(const saved::Arrays& state);
  void follow(const ListingsEvents& events);
  void drawCodeCard(Ui& ui, Rect card);
  void startTyping(Ui& ui);
  void openOwn(Ui& ui, NumberFile file);
  void drawOwnThreshold(Ui& ui, Column& column);
  void drawReasons(Ui& ui, Column& column);

  bool hidesAnswers_;
  DataPicker picker_;
  ReadingChoices choices_;
  /// Its position and its step wait until there are listings.
  std::optional<saved::Arrays> restoring_;
  std::optional<arrays::Survey> survey_;
  std::shared_ptr<const arrays::Listings> listings_;
  std::shared_ptr<check::Examiner> examiner_;
  std::vector<Message> notes_;
  std::size_t selected_ = 0;
  /// The last parameters that were all good.
  arrays::Threshold own_{.at = Decimal(30), .low = Decimal(0), .high = Decimal(1)};
  bool showOwn_ = false;

  std::array<Entry, 3> parameters_;
  Entry typed_;
  /// Until then the box starts from the list on screen. From then on, it keeps what was typed.
  bool userHasTyped_ = false;
  Sheet typing_;
  ListingPanels panels_;
  Stepper stepper_;
  Scroller code_{"code"};
};

}  // namespace tapet::ui
