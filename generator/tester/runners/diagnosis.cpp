#include "tester/runners/diagnosis.hpp"

#include <fmt/core.h>

#include <cstring>
#include <sstream>

#include "jugbase/error.hpp"
#include "support/quote.hpp"
#include "tester/languages/compiler.hpp"

namespace jugbase {

Ruling ruling_on(const Ending& ending, const Limits& limits) {
  switch (ending.kind) {
    using enum Ending::Kind;
    case exited:
      return Ruling::failure(Verdict::crash,
                             fmt::format("it exits with status {}, not 0", ending.code));
    case signalled:
      return Ruling::failure(Verdict::crash, fmt::format("it is killed by signal {} ({})",
                                                         ending.code, ::strsignal(ending.code)));
    case time:
      return Ruling::failure(Verdict::time_limit,
                             fmt::format("it takes over {:g} s of CPU time", limits.cpu_seconds));
    case asleep:
      return Ruling::failure(Verdict::time_limit,
                             fmt::format("it sleeps or waits for over {:g} s", limits.cpu_seconds));
    case memory:
      return Ruling::failure(Verdict::memory_limit, fmt::format("it takes over {} MB of memory",
                                                                limits.memory_bytes >> 20));
    case processes:
      return Ruling::failure(Verdict::memory_limit,
                             fmt::format("it starts over {} processes", kMaxProcesses));
    case output:
      return Ruling::failure(Verdict::output_limit,
                             fmt::format("it writes {} MB or more", kMaxOutputBytes >> 20));
    case not_started: break;
  }
  throw Error(fmt::format("it cannot be started, or its interpreter is missing: {}",
                          std::strerror(ending.code)));
}

std::string telling_lines(std::string_view errors) {
  constexpr std::size_t kLines = 8;
  constexpr std::size_t kWidth = 200;
  const std::string in_source = fmt::format("{}.", kSourceStem);
  std::vector<std::string> first;
  std::vector<std::string> telling;
  std::istringstream stream{std::string(errors)};
  for (std::string line; telling.size() < kLines && std::getline(stream, line);) {
    const auto holds = [&line](std::string_view text) {
      return line.find(text) != std::string::npos;
    };
    if (holds(": In ") || holds("In file included")) continue;
    if (first.size() < kLines) first.push_back(line);
    if (holds(in_source) || holds(".java:") || holds("rror") || holds("ERROR") ||
        holds("xception")) {
      telling.push_back(line);
    }
  }
  std::string text;
  for (std::string& line : telling.empty() ? first : telling) {
    std::ranges::replace(line, '\t', ' ');
    text += printable(line.substr(0, kWidth)) + '\n';
  }
  return text;
}

std::string with_source_name(std::string_view lines, std::string_view name) {
  std::string text(lines);
  for (const char* extension : {"cpp", "c", "py"}) {
    const std::string copy = fmt::format("{}.{}", kSourceStem, extension);
    for (std::size_t at = text.find(copy); at != std::string::npos;
         at = text.find(copy, at + name.size())) {
      const std::size_t end = at + copy.size();
      at = text.find_last_of(" \"'(\n", at) + 1;
      text.replace(at, end - at, name);
    }
    if (lines.find(copy) != std::string::npos) break;
  }
  return text;
}

}  // namespace jugbase
