// Reads the file that Share offers for large data.
#pragma once

#include <string>
#include <string_view>

#include "base/text/text_decoder.hpp"
#include "saved/text_form.hpp"

namespace tapet::ui {

class StateReader {
 public:
  [[nodiscard]] Result<> feed(std::string_view bytes) {
    text_ += decoder_.feed(bytes);
    return {};
  }

  [[nodiscard]] Result<saved::State> finish() {
    text_ += decoder_.finish();
    return saved::readState(text_).transform_error([](saved::Fault fault) {
      return failure(fault == saved::Fault::Newer ? "share.newer" : "share.damaged_file").error();
    });
  }

 private:
  TextDecoder decoder_;
  std::string text_;
};

}  // namespace tapet::ui
