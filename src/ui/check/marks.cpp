#include "ui/check/marks.hpp"

#include <algorithm>
#include <utility>

#include "check/php_source.hpp"

namespace tapet::ui {

Marks::Marks(std::vector<File> files) : files_(std::move(files)) {
  const auto isProgram = [](const File& file) { return file.bytes && check::isPhpProgram(*file.bytes); };
  if (files_.size() == 2 && std::ranges::count_if(files_, isProgram) == 1) {
    const auto program = std::ranges::find_if(files_, isProgram);
    source_ = std::move(program->bytes.value());
    files_.erase(program);
  }
}

bool Marks::work(const Checking& checking) {
  const std::shared_ptr<check::Examiner>& examiner = checking.examiner;
  if (examiner != examiner_) {
    examiner_ = examiner;
    marked_.clear();
  }
  if (!examiner || done()) {
    return false;
  }
  if (examiner->prepare(workPerSlice)) {
    const auto& [name, bytes] = files_[marked_.size()];
    marked_.push_back(
        {name, bytes ? check::examineFile(*examiner, *bytes) : check::Finding{.remarks = {bytes.error().message}}});
    if (checking.hidesAnswers) {
      check::withholdAnswers(marked_.back().finding);
    }
    if (source_) {
      check::examineSource(*source_, examiner->sourceRules(), marked_.back().finding);
    }
  }
  return true;
}

}  // namespace tapet::ui
