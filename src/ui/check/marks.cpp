#include "ui/check/marks.hpp"

#include <algorithm>

#include "check/php_source.hpp"

namespace tapet::ui::checker {

void Marks::listRows(const Submitted& submitted) {
  const auto& files = submitted.files;
  const auto isProgram = [](const Submission& file) {
    return file.bytes && file.kind.role == formats::FileKind::Role::Program;
  };
  const bool isPair = files.size() == 2 && std::ranges::count_if(files, isProgram) == 1;
  for (const Submission& file : files) {
    (isPair && isProgram(file) ? source_ : rows_.emplace_back()) = &file;
  }
  if (files.empty()) {
    rows_.push_back(nullptr);
  }
}

check::Marked Marks::mark(const Submission* row) const {
  if (row == nullptr) {
    return {.finding = examiner_->examineTotals(submitted_->totals)};
  }
  check::Marked marked{.name = row->file.name,
                       .finding = row->bytes ? check::examineFile(*examiner_, **row->bytes)
                                             : check::Finding{.remarks = {row->bytes.error().message}}};
  if (source_ != nullptr) {
    check::examineSource(**source_->bytes, examiner_->sourceRules(), marked.finding);
  }
  return marked;
}

bool Marks::work(const std::shared_ptr<const Submitted>& submitted, const OpenExercise& open) {
  const auto examiner = open.screen().checking().value().examiner;
  if (submitted != submitted_ || examiner != examiner_) {
    *this = {};
    submitted_ = submitted;
    examiner_ = examiner;
    if (submitted) {
      listRows(*submitted);
    }
  }
  if (!examiner || done()) {
    return false;
  }
  if (examiner->prepare(workPerSlice)) {
    marked_.push_back(mark(rows_[marked_.size()]));
    if (open.hidesAnswers()) {
      check::withholdAnswers(marked_.back().finding);
    }
  }
  return true;
}

}  // namespace tapet::ui::checker
