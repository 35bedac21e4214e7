#include "base/checksum.hpp"

#include <zlib.h>
// zlib has a macro with the name of this function.
#undef crc32

namespace tapet {

std::uint32_t crc32(std::string_view bytes) {
  return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

}  // namespace tapet
