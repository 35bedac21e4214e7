#include "cli/generated_file.hpp"

#include <fmt/format.h>

#include "cli/terminal/sections.hpp"

namespace tapet::cli {

Attempt<> printGeneratedFile(const Invocation& invocation, std::string_view key,
                             const std::function<void(Seed, const Writer&)>& writeFile) {
  return invocation.seed().transform([&](Seed seed) {
    const Stream& out = invocation.console.out;
    if (invocation.json()) {
      out.write(fmt::format(R"({{"seed":{},"{}":)", seed, key));
    } else {
      printSeed(invocation.say, invocation.console.err, seed);
    }
    writeFile(seed, [&](std::string_view text) { out.write(text); });
    out.write(invocation.json() ? "}\n" : "");
  });
}

}  // namespace tapet::cli
