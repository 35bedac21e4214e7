#include "exercises/arrays/report/json.hpp"

#include "base/report/json.hpp"

namespace tapet::arrays {

void writeJson(const Listings& listings, std::span<const Operation> operations, std::span<const std::string_view> keys,
               const Writer& write) {
  for (std::size_t i = 0; i < operations.size(); ++i) {
    write((i == 0 ? "{" : ",") + Json(keys[i]).dump() + ":[");
    writeValues(listings, operations[i], ",", write);
    write("]");
  }
  write("}\n");
}

}  // namespace tapet::arrays
