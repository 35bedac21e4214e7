// Has the server work out the totals, so that no document leaves it.
//
// The pipeline reads only the exercise's exact form, and the ordinary reader takes many others. So
// the server first lists the spellings in use, and whatever the two would read differently is refused.
#pragma once

#include "exercises/rats/mongo/collection.hpp"
#include "exercises/rats/rules/plague.hpp"

namespace tapet::mongo {

[[nodiscard]] Result<rats::Answer> answerInServer(Collection& collection, rats::Options options);

}  // namespace tapet::mongo
