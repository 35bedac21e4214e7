#include "exercises/rats/mongo/stream.hpp"

#include "exercises/rats/mongo/values.hpp"
#include "exercises/rats/rules/reading/factory_builder.hpp"
#include "formats/bson/bson.hpp"

namespace tapet::mongo {

Result<rats::Factory> readFactory(Collection& collection) {
  rats::FactoryBuilder builder;
  Place place;
  const auto take = [&](std::string_view document) {
    ++place.document;
    return formats::visitBson(document, place, builder).transform_error([&](Error error) {
      // On a server a document is found by its `_id`, and not by its position.
      error.place = {};
      error.documentId = showId(toJson(document)["_id"]);
      return error;
    });
  };
  return collection.forEach(take).and_then([&] { return builder.finish(); });
}

}  // namespace tapet::mongo
