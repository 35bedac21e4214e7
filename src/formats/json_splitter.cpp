#include "formats/json_splitter.hpp"

#include "formats/json_document.hpp"

namespace tapet::formats {

Result<> JsonSplitter::feed(std::string_view text, DocumentVisitor& visitor) {
  for (const char byte : text) {
    if (auto taken = take(byte, visitor); !taken) {
      return taken;
    }
    cursor_.pass(byte);
    if (document_.size() > largestDocumentMiB << 20) {
      return failure("json.document_too_large", {{"limit", largestDocumentMiB}}, start_);
    }
  }
  return {};
}

Result<> JsonSplitter::finish() const {
  if (!closers_.empty()) {
    return failure("json.cut_in_document", {}, start_);
  }
  if (state_ != State::Code && state_ != State::LineComment) {
    return failure("json.open_comment", {}, slash_);
  }
  if (inArray_) {
    return failure("file.list_not_closed", {{"bracket", "]"}}, cursor_.place());
  }
  return {};
}

Result<> JsonSplitter::take(char byte, DocumentVisitor& visitor) {
  if (state_ == State::String || state_ == State::Escape) {
    document_ += byte;
    if (byte == '\n') {
      // No string spans lines, so a quote is missing and the parser can say where.
      return visitJson(document_, start_, visitor);
    }
    if (state_ == State::Escape) {
      state_ = State::String;
    } else if (byte == '\\') {
      state_ = State::Escape;
    } else if (byte == '"') {
      state_ = State::Code;
    }
    return {};
  }
  if (state_ != State::Code || byte == '/') {
    return takeInComment(byte);
  }
  return closers_.empty() ? takeBetweenDocuments(byte) : takeInDocument(byte, visitor);
}

Result<> JsonSplitter::takeBetweenDocuments(char byte) {
  if (byte == '{') {
    start_ = {.line = cursor_.place().line, .column = cursor_.place().column, .document = start_.document + 1};
    document_ = "{";
    closers_ = "}";
  } else if (byte == (inArray_ ? ']' : '[')) {
    inArray_ = !inArray_;
  } else if (!isSpace(byte) && byte != ',') {
    return failure("json.expected_document", {}, cursor_.place());
  }
  return {};
}

Result<> JsonSplitter::takeInDocument(char byte, DocumentVisitor& visitor) {
  const bool closes = byte == '}' || byte == ']';
  if (closes) {
    blankTrailingComma();
  }
  document_ += byte;
  if (byte == '"') {
    state_ = State::String;
  } else if (byte == '{' || byte == '[') {
    closers_ += byte == '{' ? '}' : ']';
    if (closers_.size() > deepestNesting) {
      return failure("json.too_deep", {{"limit", deepestNesting}}, start_);
    }
  } else if (closes) {
    const bool matches = byte == closers_.back();
    closers_.pop_back();
    if (closers_.empty() || !matches) {
      return visitJson(document_, start_, visitor);
    }
  }
  return {};
}

Result<> JsonSplitter::takeInComment(char byte) {
  if (state_ == State::Code) {
    state_ = State::Slash;
    slash_ = cursor_.place();
  } else if (state_ == State::Slash) {
    if (byte != '/' && byte != '*') {
      return failure("json.syntax", {{"text", "/"}}, slash_);
    }
    state_ = byte == '/' ? State::LineComment : State::BlockComment;
  } else if (state_ == State::LineComment) {
    state_ = byte == '\n' ? State::Code : State::LineComment;
  } else if (state_ == State::BlockCommentStar && byte == '/') {
    state_ = State::Code;
  } else {
    state_ = byte == '*' ? State::BlockCommentStar : State::BlockComment;
  }
  if (!closers_.empty() && startsCharacter(byte)) {
    document_ += byte == '\n' ? '\n' : ' ';
  }
  return {};
}

void JsonSplitter::blankTrailingComma() {
  char& last = document_[document_.find_last_not_of(" \t\n")];
  if (last == ',') {
    last = ' ';
  }
}

}  // namespace tapet::formats
