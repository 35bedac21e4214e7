#include "exercises/rats/mongo/address.hpp"

#include <algorithm>
#include <cstdlib>

#include <unistd.h>

namespace tapet::mongo {
namespace {

/// A packaged OpenSSL looks for certificates where it was installed, which is not on the user's machine.
void trustSystemCertificates() {
  for (const char* file : {"/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt"}) {
    if (access(file, R_OK) == 0) {
      setenv("SSL_CERT_FILE", file, 0);
    }
  }
}

/// The driver is never shut down: that unloads a SASL module, which then leaks its memory.
void startDriver() {
  trustSystemCertificates();
  // Its log would show a bad address with its password.
  mongoc_log_set_handler(nullptr, nullptr);
  mongoc_init();
}

/// With an unescaped @ or /, part of a password could be taken for a host or a database, and be shown.
bool keepsPasswordApart(std::string_view text) {
  const std::string_view rest = text.substr(text.find("//") + 2);
  const std::size_t at = rest.rfind('@');
  return at == std::string_view::npos || rest.find_first_of("@/?") == at;
}

}  // namespace

std::string Address::hosts() const {
  const char* service = mongoc_uri_get_srv_hostname(uri.get());
  std::string names = service == nullptr ? "" : service;
  for (const mongoc_host_list_t* host = mongoc_uri_get_hosts(uri.get()); host != nullptr; host = host->next) {
    names += (names.empty() ? "" : ",") + std::string(host->host_and_port);
  }
  return names;
}

std::string Address::censored(std::string_view message) const {
  const char* given = mongoc_uri_get_password(uri.get());
  const std::string_view password = given == nullptr ? "" : given;
  std::string safe;
  while (!password.empty() && message.contains(password)) {
    safe += message.substr(0, message.find(password));
    safe += "…";
    message.remove_prefix(message.find(password) + password.size());
  }
  return safe += message;
}

Result<Address> parseAddress(const std::string& text) {
  startDriver();
  Uri uri(keepsPasswordApart(text) ? mongoc_uri_new_with_error(text.c_str(), nullptr) : nullptr);
  if (!uri) {
    return failure("server.bad_address");
  }
  return Address{std::move(uri)};
}

}  // namespace tapet::mongo
