#include "exercises/rats/mongo/values.hpp"

#include <cstdint>

#include "base/text/text.hpp"
#include "exercises/rats/mongo/driver.hpp"

namespace tapet::mongo {

Json toJson(std::string_view bson) {
  const Bson document(bson_new_from_data(reinterpret_cast<const std::uint8_t*>(bson.data()), bson.size()));
  const Owned<char, bson_free> text(document ? bson_as_relaxed_extended_json(document.get(), nullptr) : nullptr);
  return text ? Json::parse(text.get()) : Json::object();
}

std::string showId(const Json& id) {
  const auto objectId = id.find("$oid");
  return objectId != id.end() && objectId->is_string() ? "ObjectId('" + objectId->get<std::string>() + "')"
                                                       : excerpt(id.dump(), 80);
}

}  // namespace tapet::mongo
