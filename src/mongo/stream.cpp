#include "mongo/stream.hpp"

#include "formats/bson.hpp"
#include "mongo/values.hpp"
#include "rats/factory_builder.hpp"

namespace tapet::mongo {

Result<rats::Factory> readFactory(Collection& collection) {
  rats::FactoryBuilder builder;
  Place place;
  const auto take = [&](std::string_view document) {
    ++place.document;
    return formats::visitBson(document, place, builder).transform_error([&](Error error) {
      // A number would be no help in finding it on a server.
      error.place = {};
      error.documentId = showId(toJson(document)["_id"]);
      return error;
    });
  };
  return collection.forEach(take).and_then([&] { return builder.finish(); });
}

}  // namespace tapet::mongo
