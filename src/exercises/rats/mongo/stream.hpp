#pragma once

#include "exercises/rats/mongo/collection.hpp"
#include "exercises/rats/rules/factory.hpp"

namespace tapet::mongo {

/// Streams the collection through the same readers as a dump of it.
[[nodiscard]] Result<rats::Factory> readFactory(Collection& collection);

}  // namespace tapet::mongo
