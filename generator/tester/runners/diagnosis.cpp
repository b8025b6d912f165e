#include "tester/runners/diagnosis.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <vector>

#include "support/quote.hpp"
#include "support/strings.hpp"

namespace jugbase {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;

std::string_view take_line(std::string_view& text) {
  const std::string_view line = first_line(text);
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

/// What follows the last `mark` in `text`, up to the end of its line.
std::optional<std::string_view> after(std::string_view text, std::string_view mark) {
  const std::size_t at = text.rfind(mark);
  if (at == kNowhere) return std::nullopt;
  text.remove_prefix(at + mark.size());
  return take_line(text);
}

std::string_view before(std::string_view text, std::string_view mark) {
  return text.substr(0, text.find(mark));
}

std::string without_addresses(std::string text) {
  for (std::size_t at = 0; (at = text.find(" 0x")) != kNowhere;) {
    text.erase(at, text.find(' ', at + 1) - at);
  }
  return text;
}

/// Whether `text` ends with the whole file name `name`, and not just with a longer name's ending.
bool ends_with_file(std::string_view text, std::string_view name) {
  if (!text.ends_with(name)) return false;
  text.remove_suffix(name.size());
  return text.empty() || std::strchr("/( \n", text.back()) != nullptr;
}

/// The first place in the solution's files that `text` names, such as "mine.cpp:15", or "".
std::string place_in(std::string_view text, const SourceNames& names) {
  for (std::size_t colon = text.find(':'); colon != kNowhere; colon = text.find(':', colon + 1)) {
    int line = 0;
    std::from_chars(text.data() + colon + 1, text.data() + text.size(), line);
    if (line <= 0) continue;
    const auto is_named = [start = text.substr(0, colon)](std::string_view name) {
      return ends_with_file(start, name);
    };
    if (is_named(names.copy)) return fmt::format("{}:{}", printable(names.own), line);
    const auto helper = std::ranges::find_if(names.helpers, is_named);
    if (helper != names.helpers.end()) return fmt::format("{}:{}", printable(*helper), line);
  }
  return "";
}

/// `line` with `name` in place of each path of the file `copy`.
std::string with_name(std::string line, std::string_view copy, std::string_view name) {
  for (std::size_t at = line.find(copy); at != kNowhere; at = line.find(copy, at + name.size())) {
    const std::size_t end = at + copy.size();
    const std::size_t quote = line.find_last_of("\"'(", at);
    // A path that starts the line may contain spaces. Any other starts after a space or a quote.
    at = line.starts_with('/') && quote == kNowhere ? 0 : line.find_last_of(" \"'(", at) + 1;
    line.replace(at, end - at, name);
  }
  return line;
}

}  // namespace

Ruling ruling_on(const Ending& ending, const Limits& limits) {
  switch (ending.kind) {
    using enum Ending::Kind;
    case exited:
      return Ruling::failure(Verdict::crash,
                             fmt::format("it exits with status {}, not 0", ending.code));
    case time:
      return Ruling::failure(Verdict::time_limit,
                             fmt::format("it takes over {:.3g} s of CPU time", limits.cpu_seconds));
    case asleep:
      return Ruling::failure(
          Verdict::time_limit,
          fmt::format("it sleeps or waits for over {:.3g} s", limits.cpu_seconds));
    case memory:
      return Ruling::failure(Verdict::memory_limit, fmt::format("it takes over {} MB of memory",
                                                                limits.memory_bytes >> 20));
    case processes:
      return Ruling::failure(Verdict::memory_limit,
                             fmt::format("it starts over {} processes", kMaxProcesses));
    case output:
      return Ruling::failure(Verdict::output_limit,
                             fmt::format("it writes {} MB or more", kMaxOutputBytes >> 20));
    case files:
      return Ruling::failure(Verdict::output_limit,
                             fmt::format("it writes over {} MB or {} files in all",
                                         kMaxWrittenBytes >> 20, kMaxFiles));
    default:
      return Ruling::failure(Verdict::crash, fmt::format("it is killed by signal {} ({})",
                                                         ending.code, ::strsignal(ending.code)));
  }
}

std::optional<Cause> reported_cause(std::string_view errors, const SourceNames& names) {
  const auto cause = [&](std::string_view report, std::string_view what, bool lacks_room = false) {
    // The search starts at the beginning of the report's line, since the place may precede it.
    const std::size_t start =
        errors.rfind('\n', static_cast<std::size_t>(report.data() - errors.data())) + 1;
    return Cause{place_in(errors.substr(start), names), printable(what.substr(0, 200)), lacks_room};
  };
  if (const auto what = after(errors, ": runtime error: ")) {
    return cause(*what, without_addresses(std::string(*what)));
  }
  const auto report = after(errors, "ERROR: AddressSanitizer: ");
  if (!report) return std::nullopt;
  if (report->starts_with("ABRT")) {
    if (const auto assertion = after(errors, ": Assertion ")) {
      return cause(*assertion,
                   fmt::format("the assertion {} fails", before(*assertion, " failed")));
    }
    const auto thrown = after(errors, "after throwing an instance of ");
    return cause(*report, thrown ? fmt::format("it throws {}", *thrown) : "it aborts");
  }
  if (report->starts_with("stack-overflow")) return cause(*report, "the stack overflows", true);
  if (report->starts_with("SEGV")) return cause(*report, "it uses an address that is not its own");
  if (report->find("alloc") != kNowhere && report->find("mismatch") == kNowhere &&
      !report->starts_with("attempting")) {
    return cause(*report, "it asks for more memory than there is", true);
  }
  // Only the name of the error is kept, such as heap-buffer-overflow.
  return cause(*report, before(before(before(*report, " on "), ":"), " ("));
}

// Memcheck's other reports are ignored, since the sanitizers judge those faults better. So is a
// report that names no line of the source, which is about a library's own memory.
std::optional<Cause> unset_memory_cause(std::string_view errors, const SourceNames& names) {
  for (std::size_t at = 0; (at = errors.find(" uninitialised ")) != kNowhere;) {
    const std::string_view report = before(errors.substr(at), "== \n");
    if (const std::string place = place_in(report, names); !place.empty()) {
      return Cause{place, "it uses memory that was never given a value"};
    }
    errors.remove_prefix(at + report.size());
  }
  return std::nullopt;
}

std::optional<Cause> warned_cause(std::string_view warnings, const SourceNames& names,
                                  std::string_view option) {
  while (!warnings.empty()) {
    const std::string_view line = take_line(warnings);
    const auto what = after(line, ": warning: ");
    const std::string place = place_in(line, names);
    if (what && !place.empty() && line.ends_with(fmt::format("{}]", option))) {
      return Cause{place, printable(before(*what, " [-W").substr(0, 200))};
    }
  }
  return std::nullopt;
}

std::string informative_lines(std::string_view errors, const SourceNames& names) {
  constexpr std::size_t kLines = 8;
  constexpr std::size_t kWidth = 200;
  std::vector<std::string_view> first;
  std::vector<std::string_view> informative;
  while (!errors.empty() && informative.size() < kLines) {
    const std::string_view line = take_line(errors);
    const auto contains = [line](std::string_view text) { return line.find(text) != kNowhere; };
    if (contains(": In ") || contains("In file included")) continue;
    if (first.size() < kLines) first.push_back(line);
    if ((!names.copy.empty() && contains(names.copy)) ||
        std::ranges::any_of(names.helpers, contains) || contains("rror") || contains("ERROR") ||
        contains("xception") || contains(" symbol:")) {
      informative.push_back(line);
    }
  }
  std::string text;
  for (const std::string_view line : informative.empty() ? first : informative) {
    std::string named = replaced(line.substr(0, 4096), "\t", " ");
    if (!names.copy.empty()) {
      named = replaced(with_name(named, names.copy, names.own), names.folder + '/', "");
    }
    text += printable(named.substr(0, kWidth)) + '\n';
  }
  return text;
}

}  // namespace jugbase
