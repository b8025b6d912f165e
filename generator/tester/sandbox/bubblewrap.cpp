#include "tester/sandbox/bubblewrap.hpp"

#include <fcntl.h>

#include <algorithm>
#include <array>

#include "support/descriptor.hpp"

namespace jugbase {
namespace {

namespace fs = std::filesystem;

// A prefix may be a home folder or hold other projects, so only these parts of it are shown.
bool is_toolchain_part(const std::string& name) {
  constexpr std::array kNames{"bin", "conf", "include", "lib", "lib32", "lib64", "libexec"};
  return std::ranges::count(kNames, name) > 0 || name.ends_with("-linux-gnu");
}

bool is_toolchain_setting(const std::string& name) {
  return name == "alternatives" || name == "crypto-policies" || name == "ld.so.cache" ||
         name.starts_with("java");
}

Words bubblewrap(const Access& access) {
  Words words{"bwrap",  "--unshare-all", "--as-pid-1", "--cap-drop", "ALL",
              "--proc", "/proc",         "--dev",      "/dev"};
  const auto show = [&](const fs::path& path) {
    words.insert(words.end(), {"--ro-bind-try", path, path});
  };
  const auto show_parts = [&](const fs::path& folder, auto wanted) {
    std::error_code absent;
    for (const fs::path& entry : fs::directory_iterator(folder, absent)) {
      if (wanted(entry.filename())) show(entry);
    }
  };
  for (const char* prefix : {"/", "/usr", "/usr/local"}) show_parts(prefix, is_toolchain_part);
  for (const fs::path& prefix : access.prefixes) show_parts(prefix, is_toolchain_part);
  show_parts("/etc", is_toolchain_setting);
  show("/usr/share");
  for (const fs::path& path : access.readable) show(path);
  words.insert(words.end(), {"--bind", access.writable, access.writable, "--chdir", access.writable,
                             "--remount-ro", "/dev", "--remount-ro", "/", "--"});
  return words;
}

}  // namespace

bool can_isolate() {
  static const bool starts = [] {
    Words command = bubblewrap({.writable = fs::canonical(fs::temp_directory_path())});
    command.emplace_back("/bin/true");
    const Descriptor nothing = Descriptor::open("/dev/null", O_RDWR);
    return succeeded(spawn(command, {}, std::array{nothing.get(), nothing.get(), nothing.get()}));
  }();
  return starts;
}

Words confinement(const Access& access) {
  return can_isolate() ? bubblewrap(access) : Words{"/usr/bin/env", "-C", access.writable};
}

}  // namespace jugbase
