#include "tester/languages/toolchain.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "jugbase/error.hpp"
#include "support/files.hpp"
#include "support/quote.hpp"
#include "tester/languages/pattern.hpp"
#include "tester/sandbox/isolation.hpp"

namespace jugbase {
namespace {

namespace fs = std::filesystem;

struct Reply {
  bool succeeded;
  std::string text;
};

/// Runs `command` in /, where no submission can have left a file of settings for it.
Reply reply_to(const Words& command) {
  const Descriptor nothing = high_numbered_copy(Descriptor::open("/dev/null", O_RDWR));
  const Descriptor answer = high_numbered_copy(Descriptor(::memfd_create("answer", MFD_CLOEXEC)));
  // These settings name the user's own folders, which the tool would then report as its own.
  Words environment = own_environment();
  std::erase_if(environment, [](const std::string& setting) {
    return has_match(setting, "^(CPATH|C(PLUS)?_INCLUDE_PATH|LIBRARY_PATH|COMPILER_PATH|LC_ALL)=");
  });
  const bool success = succeeded(spawn(command, environment + Words{"LC_ALL=C"},
                                       std::array{nothing.get(), answer.get(), answer.get()}));
  return {success, read_back(answer)};
}

/// Whether `path` is missing, contains the home folder, or is a shared folder such as ~/.local/lib.
bool is_too_broad(const fs::path& path) {
  const char* const home = std::getenv("HOME");
  std::error_code absent;
  const fs::path real = canonical(path, absent);
  const fs::path inside =
      real.lexically_relative(fs::canonical(home != nullptr ? home : "/", absent));
  return real.empty() || real == "/" ||
         has_match(inside.native() + "/x",
                   R"(^((\.\.?/)*|(\.local/)?((bin|conf|etc|include|lib\w*|share|src)/)?)x$)");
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

std::optional<fs::path> on_path(const std::string& name) {
  const char* const path = name.find('/') != std::string::npos ? "." : std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "");
  for (std::string folder; std::getline(folders, folder, ':');) {
    const fs::path file = fs::path(folder) / name;
    // ccache's links work only under their own names, and its cache would be thrown away.
    if (::access(file.c_str(), X_OK) == 0 && is_regular_file(file) &&
        canonical(file).filename() != "ccache") {
      return absolute(file);
    }
  }
  return std::nullopt;
}

// Some tools, such as clang++, act on the name that they are called by.
fs::path real_file(const fs::path& command) {
  const fs::path real = canonical(command);
  const fs::path namesake = real.parent_path() / command.filename();
  return exists(namesake) && equivalent(namesake, real) ? namesake : real;
}

bool is_in_system(const fs::path& command) {
  return has_match(canonical(command).native(), "^(/usr)?/(bin|lib\\w*)/");
}

std::string ask_tool(const fs::path& command, std::string_view arguments) {
  const auto [success, text] = reply_to(Words{command} + split_command(arguments));
  if (success) return text;
  throw Error(fmt::format("it needs {}, which does not start here: {}",
                          shell_word(command.filename().native()),
                          printable(text.substr(0, std::min(text.find('\n'), std::size_t{200})))));
}

Tool with_needed_files(Tool tool) {
  const fs::path real = canonical(tool.file);
  tool.readable.push_back(real);
  if (!is_in_system(real)) {
    for (const Match& library :
         matches(reply_to({"/usr/bin/ldd", real}).text, R"(=> (/.*) \(0x)")) {
      tool.readable.emplace_back(library.group);
    }
    const fs::path prefix = real.parent_path().parent_path();
    for (const char* const part : {"etc", "lib", "libexec", "share"}) {
      tool.readable.push_back(prefix / part / tool.file.filename());
    }
    // Conda spreads a tool's libraries over the whole environment, whose top has conda-meta.
    for (fs::path folder = prefix; folder != folder.root_path(); folder = folder.parent_path()) {
      if (!exists(folder / "conda-meta/history")) continue;
      std::ranges::move(installed_parts(folder), std::back_inserter(tool.readable));
      break;
    }
  }
  std::erase_if(tool.readable, is_too_broad);
  return tool;
}

}  // namespace jugbase
