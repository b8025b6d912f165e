#include "tester/languages/language.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/files.hpp"
#include "tester/languages/embedded.hpp"

namespace jugbase {

namespace fs = std::filesystem;

void add_native_driver(Build& build, const BuildContext& /*context*/) {
  const std::string_view library = embedded("libjugbase_driver.so");
  if (library.empty()) return;
  const fs::path& folder = build.access.writable;
  write_file(folder / "jugbase_driver.so", library);
  // The path is relative because LD_PRELOAD cannot hold spaces. rseq is off because the kernel
  // would write to a page that the driver protects.
  const Words settings{
      fmt::format("LD_PRELOAD=../{}/jugbase_driver.so", folder.filename().native()),
      "LD_BIND_NOW=1", "GLIBC_TUNABLES=glibc.pthread.rseq=0"};
  build.driver = {build.launch.command, build.launch.environment + settings};
}

Words helpers_with(const Sources& sources, std::initializer_list<std::string_view> extensions) {
  Words words;
  for (const SourceFile& helper : std::span(sources).subspan(1)) {
    // With ./ before it, no name can pass for an option.
    if (std::ranges::count(extensions, helper.name.extension().native()) > 0) {
      words.push_back("." / helper.name);
    }
  }
  return words;
}

}  // namespace jugbase
