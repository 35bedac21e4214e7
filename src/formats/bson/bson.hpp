// BSON, as mongodump writes it and a server sends it: https://bsonspec.org/spec.html
//
// libbson is not built for the page, and nlohmann's reader has no ObjectId, which every dumped
// document has. The tests compare this reader with libbson.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/document.hpp"

namespace tapet::formats {

[[nodiscard]] bool looksLikeBson(std::string_view head);

/// Reads the one document that `bytes` should be, which stands at `start`, into `visitor`.
[[nodiscard]] Result<> visitBson(std::string_view bytes, Place start, DocumentVisitor& visitor);

/// Cuts a stream into documents, each of which starts with its length.
class BsonSplitter {
 public:
  [[nodiscard]] Result<> feed(std::string_view bytes, DocumentVisitor& visitor);
  [[nodiscard]] Result<std::vector<Message>> finish(DocumentVisitor& visitor) const;

 private:
  std::string waiting_;
  Place start_{.document = 1, .byte = 1};
};

}  // namespace tapet::formats
