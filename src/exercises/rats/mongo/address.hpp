// A connection string, read so that its password can reach the server and nothing else.
#pragma once

#include <string>
#include <string_view>

#include "base/error.hpp"
#include "exercises/rats/mongo/driver.hpp"

namespace tapet::mongo {

struct Address {
  Uri uri;

  /// The hosts and their ports, with no password.
  [[nodiscard]] std::string hosts() const;
  /// A message from the driver or the server, with the password removed.
  [[nodiscard]] std::string censored(std::string_view message) const;
};

/// An error never quotes `text`, and neither does the driver's log.
[[nodiscard]] Result<Address> parseAddress(const std::string& text);

}  // namespace tapet::mongo
