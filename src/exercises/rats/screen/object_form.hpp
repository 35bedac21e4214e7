// The fields of the selected object: where it stands and, for a rat, its name and its route.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "exercises/rats/rules/editing.hpp"
#include "ui/widgets/field.hpp"

namespace tapet::ui {

class ObjectForm {
 public:
  void show(const rats::Object& object);

  /// Amends `object` with whatever good value has been typed, and returns the name of that field.
  [[nodiscard]] std::optional<std::string_view> draw(Ui& ui, Column& column, rats::Kind kind, rats::Object& object);

 private:
  bool drawCell(Ui& ui, Column& column, rats::Cell& cell);
  bool drawRoute(Ui& ui, Column& column, std::vector<rats::Move>& route);

  std::array<Entry, 2> coordinates_;
  Entry name_;
  Entry route_;
};

}  // namespace tapet::ui
