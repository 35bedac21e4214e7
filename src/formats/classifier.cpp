#include "formats/classifier.hpp"

#include <algorithm>
#include <string>

#include "base/text/password.hpp"
#include "base/text/text.hpp"
#include "base/text/text_decoder.hpp"
#include "formats/binary_files.hpp"
#include "formats/bson/bson.hpp"
#include "formats/numbers/reader.hpp"
#include "formats/php/lexer.hpp"
#include "formats/table/table.hpp"

namespace tapet::formats {
namespace {

using Role = FileKind::Role;
using Signatures = std::span<const Signature>;
constexpr std::size_t nowhere = std::string_view::npos;

/// The first signature that passes `test`, or else an empty one.
template <typename Test>
Signature findSignature(Signatures signatures, Test test) {
  const auto found = std::ranges::find_if(signatures, test);
  return found == signatures.end() ? Signature{} : *found;
}

/// A head may end in the middle of a row. If its lines are too long for rows, it may end in the middle of a value.
std::string_view withoutLastPiece(std::string_view text) {
  const std::size_t lastLine = text.rfind('\n');
  return text.substr(0, lastLine != nowhere && lastLine > text.size() / 2 ? lastLine : text.find_last_of(" \t,;"));
}

class Classifier {
 public:
  Classifier(std::string_view head, Signatures signatures) : head_(head), signatures_(signatures) {}

  [[nodiscard]] Result<FileKind> run() const {
    const bool bson = looksLikeBson(head_);
    if (!bson && text_.contains('\0')) {
      return failure("file.not_text");
    }
    if (!bson && isServerAddress(trim(text_))) {
      return failure("file.is_address");
    }
    FileKind kind{.content = bson ? Content::Documents : contentOfText()};
    if (kind.content != Content::Unknown) {
      kind.dataExercise = (kind.content == Content::Numbers ? numbers_ : documents_).exercise;
    }
    findRole(kind);
    if (kind.content == Content::Numbers) {
      tryNumbers(kind);
    }
    return kind;
  }

 private:
  [[nodiscard]] bool hasWord(std::string_view word) const { return !word.empty() && folded_.contains(word); }
  [[nodiscard]] std::ptrdiff_t countWords(std::span<const std::string_view> words) const {
    return std::ranges::count_if(words, [this](std::string_view word) { return hasWord(word); });
  }
  [[nodiscard]] bool assignsNumbers() const {
    return !numbers_.phpVariable.empty() && hasWord(std::string(numbers_.phpVariable) + '=');
  }

  [[nodiscard]] Content contentOfText() const {
    const std::size_t brace = text_.find('{');
    const bool hasKindKey = hasWord(documents_.keys.kind);
    // Documents are tested first, because a text inside one may look like PHP.
    if (hasKindKey && countWords(documents_.documentWords) > 0 &&
        ((brace != nowhere && !isPhpData(text_.substr(0, brace), numbers_.phpVariable)) ||
         !guessTables(text_, documents_.keys.kind).empty())) {
      return Content::Documents;
    }
    if (isPhpData(text_, numbers_.phpVariable)) {
      return Content::Numbers;
    }
    if (brace != nowhere) {
      // C and Java write a list of numbers in braces.
      const std::string_view inside = trim(std::string_view(text_).substr(brace + 1));
      return !inside.empty() && (isDigit(inside[0]) || inside[0] == '-') ? Content::Numbers : Content::Documents;
    }
    return !hasKindKey && std::ranges::any_of(text_, isDigit) ? Content::Numbers : Content::Unknown;
  }

  [[nodiscard]] bool isSavedState() const {
    std::string start = decodeText(head_.substr(0, 256));
    std::erase_if(start, isSpace);
    // A tool that sorts the keys puts the exercise's name first.
    return start.starts_with(R"({"tapet":)") || std::ranges::any_of(signatures_, [&](const Signature& signature) {
             return start.starts_with("{\"" + std::string(signature.exercise) + R"(":{")");
           });
  }

  /// The exercise with the most of its words in the program.
  [[nodiscard]] std::string_view exerciseOfProgram() const {
    const auto matches = [this](const Signature& signature) { return countWords(signature.programWords); };
    const auto best = std::ranges::max_element(signatures_, {}, matches);
    return best != signatures_.end() && matches(*best) > 0 ? best->exercise : "";
  }

  void findRole(FileKind& kind) const {
    if (isSavedState()) {
      kind.role = Role::SavedState;
      return;
    }
    const bool documents = kind.content == Content::Documents && hasWord(documents_.keys.kind);
    if (!documents && (hasWord("function") || !assignsNumbers()) && isPhpProgram(head_)) {
      kind.role = Role::Program;
      kind.exercise = exerciseOfProgram();
      return;
    }
    const bool hasData = documents || assignsNumbers();
    const Signature printer = findSignature(signatures_, [&](const Signature& signature) {
      return signature.isOutput != nullptr && (!hasData || signature.outputMayQuoteData) && signature.isOutput(head_);
    });
    if (printer.exercise.empty()) {
      kind.exercise = kind.dataExercise;
      kind.readsAsData = documents;
    } else {
      kind.role = Role::Output;
      kind.exercise = printer.exercise;
      kind.needsPictures = printer.needsPictures != nullptr && printer.needsPictures(head_);
    }
  }

  /// Any text with a digit counts as numbers, so only reading it shows whether it is a list or a table.
  void tryNumbers(FileKind& kind) const {
    NumberReader reader(numbers_.phpVariable);
    bool isShort = false;
    if (head_.size() == headBytes) {
      kind.readsAsList = reader.feed(withoutLastPiece(text_)) && reader.finishEarly();
    } else if (const auto list = reader.feed(text_).and_then([&] { return reader.finish(); })) {
      kind.readsAsList = true;
      isShort = list->values.size() <= 2;
    }
    if (kind.role == Role::Data) {
      const auto& table = reader.table();
      kind.readsAsData = kind.readsAsList || (table && table->numeric.size() > 1);
      kind.couldBeOutput = kind.readsAsList && !assignsNumbers() && (isShort || text_.contains('#'));
    }
  }

  [[nodiscard]] Signature readerOf(Content content) const {
    return findSignature(signatures_, [&](const Signature& signature) { return signature.content == content; });
  }

  std::string_view head_;
  Signatures signatures_;
  std::string text_ = decodeText(head_);
  std::string folded_ = foldSpelling(text_);
  Signature numbers_ = readerOf(Content::Numbers);
  Signature documents_ = readerOf(Content::Documents);
};

}  // namespace

Result<FileKind> classify(std::string_view head, std::span<const Signature> signatures) {
  return refuseBinaryFile(head).and_then([&] { return Classifier(head.substr(0, headBytes), signatures).run(); });
}

}  // namespace tapet::formats
