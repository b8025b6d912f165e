#include "tester/languages/toolchain.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <unistd.h>

#include <map>
#include <sstream>

#include "jugbase/error.hpp"
#include "support/descriptor.hpp"
#include "tester/sandbox/spawn.hpp"

namespace jugbase {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> on_path(const std::string& name) {
  const char* const path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "");
  for (std::string folder; std::getline(folders, folder, ':');) {
    const fs::path file = fs::path(folder) / name;
    // ccache's stand-ins work only under their own names, and their cache would be thrown away.
    if (::access(file.c_str(), X_OK) == 0 && canonical(file).filename() != "ccache") {
      return canonical(file);
    }
  }
  return std::nullopt;
}

// pyenv and its like put a script on the PATH, so Python itself is asked where it is.
std::optional<fs::path> real_python() {
  const Descriptor nothing = Descriptor::open("/dev/null", O_RDWR);
  const Descriptor answer(::memfd_create("python", MFD_CLOEXEC));
  const Words question{"python3", "-I", "-c", "import sys; print(sys.executable, end='')"};
  if (!succeeded(spawn(question, own_environment(),
                       std::array{nothing.get(), answer.get(), nothing.get()}))) {
    return std::nullopt;
  }
  return fs::canonical(read_whole(answer));
}

const std::map<std::string, fs::path>& tools() {
  static const auto found = [] {
    std::map<std::string, fs::path> all;
    if (const auto python = real_python()) all["python3"] = *python;
    for (const char* name : {"gcc", "g++", "javac", "java"}) {
      if (const auto file = on_path(name)) all[name] = *file;
    }
    return all;
  }();
  return found;
}

}  // namespace

std::string require_tool(const std::string& name) {
  if (!tools().contains(name)) {
    throw Error(fmt::format("it needs {}, which is not on the PATH", name));
  }
  return tools().at(name);
}

std::vector<fs::path> toolchain_prefixes() {
  std::vector<fs::path> prefixes;
  for (const auto& [name, file] : tools()) {
    const fs::path prefix = file.parent_path().parent_path();
    if (prefix != "/usr" && std::ranges::count(prefixes, prefix) == 0) prefixes.push_back(prefix);
  }
  return prefixes;
}

}  // namespace jugbase
