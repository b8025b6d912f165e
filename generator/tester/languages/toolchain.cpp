#include "tester/languages/toolchain.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <map>
#include <mutex>
#include <optional>
#include <sstream>

#include "jugbase/error.hpp"
#include "support/quote.hpp"

namespace jugbase {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> on_path(const std::string& name) {
  const char* const path = name.find('/') != std::string::npos ? "." : std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "");
  for (std::string folder; std::getline(folders, folder, ':');) {
    const fs::path file = fs::path(folder) / name;
    // ccache's stand-ins work only under their own names, and their cache would be thrown away.
    if (::access(file.c_str(), X_OK) == 0 && is_regular_file(file) &&
        canonical(file).filename() != "ccache") {
      return absolute(file);
    }
  }
  return std::nullopt;
}

/// The first line that a tool prints. It runs in /, where no submission can have left it settings.
std::optional<fs::path> ask(const fs::path& tool, std::string_view question) {
  const Descriptor nothing = out_of_the_way(Descriptor::open("/dev/null", O_RDWR));
  const Descriptor answer = out_of_the_way(Descriptor(::memfd_create("answer", MFD_CLOEXEC)));
  if (!succeeded(spawn(Words{tool} + split_command(question), own_environment(),
                       std::array{nothing.get(), answer.get(), nothing.get()}))) {
    return std::nullopt;
  }
  const std::string text = read_whole(answer);
  return text.substr(0, text.find('\n'));
}

// pyenv and rustup put stand-ins on the PATH, so those tools are asked where they really are.
std::optional<fs::path> locate(const std::string& name) {
  std::optional<fs::path> tool = on_path(name);
  if (tool && name.starts_with("python")) {
    tool = ask(*tool, "-E -s -c 'import sys; print(sys.executable)'");
  } else if (tool && name == "rustc") {
    tool = ask(*tool, "--print sysroot");
    if (tool) *tool /= "bin/rustc";
  }
  if (!tool) return std::nullopt;
  // Some tools, such as clang++, act on the name that they are called by.
  const fs::path real = canonical(*tool);
  const fs::path namesake = real.parent_path() / tool->filename();
  return exists(namesake) && equivalent(namesake, real) ? namesake : real;
}

}  // namespace

Words split_command(std::string_view command) {
  Words words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t at = 0; at < command.size(); ++at) {
    const char letter = command[at];
    if (quote == 0 && std::isspace(static_cast<unsigned char>(letter)) != 0) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    const bool escapes =
        letter == '\\' && at + 1 < command.size() &&
        (quote == 0 ||
         (quote == '"' && std::string_view("\"\\$`").find(command[at + 1]) != std::string::npos));
    if (escapes) {
      words.back() += command[++at];
    } else if (quote != 0 ? letter == quote : letter == '"' || letter == '\'') {
      quote = quote != 0 ? '\0' : letter;
    } else {
      words.back() += letter;
    }
  }
  if (quote != 0) throw Error(excerpt(command) + " has a quote that is not closed");
  return words;
}

fs::path find_tool(const std::string& name, std::string_view declaration) {
  static std::mutex mutex;
  static std::map<std::string, std::optional<fs::path>> found;
  const std::scoped_lock lock(mutex);
  if (!found.contains(name)) found[name] = locate(name);
  if (const auto& tool = found[name]) return *tool;
  throw Error(fmt::format("it {}needs {}, which is not on the PATH",
                          name == declaration ? "says that it " : "", shell_word(name)));
}

}  // namespace jugbase
