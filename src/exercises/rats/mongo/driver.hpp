// libmongoc's objects, each freed when it goes out of scope. Only this folder's sources include this.
#pragma once

#include <memory>

#include <mongoc/mongoc.h>

namespace tapet::mongo {

template <auto Destroy>
struct Destroyer {
  template <typename Object>
  void operator()(Object* object) const {
    Destroy(object);
  }
};

template <typename Object, auto Destroy>
using Owned = std::unique_ptr<Object, Destroyer<Destroy>>;

/// A template argument would lose the alignment that bson_t is declared with.
struct BsonDestroyer {
  void operator()(bson_t* bson) const { bson_destroy(bson); }
};

using Bson = std::unique_ptr<bson_t, BsonDestroyer>;
using Uri = Owned<mongoc_uri_t, mongoc_uri_destroy>;

}  // namespace tapet::mongo
