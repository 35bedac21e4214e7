// Offers the other ways to read a file of numbers: another column, or another decimal mark.
#pragma once

#include <optional>

#include "ui/files/loader.hpp"
#include "ui/widgets/sheet.hpp"

namespace tapet::ui {

class ReadingChoices {
 public:
  explicit ReadingChoices(Loader& loader) : loader_(loader) {}

  /// Takes over a file whose values are now on screen, or asks which of its columns is wanted.
  void offer(const Source& source, NumberFile file);

  /// How the list on screen was read.
  [[nodiscard]] const formats::Reading& reading() const { return shown_.file.reading; }

  void drawOtherReading(Ui& ui, Column& column);
  void drawColumns(Ui& ui, Column& column);
  void drawSheet(Ui& ui);

 private:
  struct Held {
    Source source;
    NumberFile file;
  };

  void reread(const Held& held, const formats::Reading& reading);

  Loader& loader_;
  Held shown_;
  /// The list on screen stays until this one has its column.
  Held waiting_;
  Sheet question_;
};

}  // namespace tapet::ui
