#include "cli/framework/command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>

#include "cli/framework/output.hpp"
#include "cli/framework/suggestion.hpp"
#include "jugbase/error.hpp"
#include "support/quote.hpp"

namespace jugbase {
namespace {

CLI::Option* add_text(CLI::App& app, const char* names, std::optional<std::string>& value,
                      const char* help) {
  return app.add_option_function<std::string>(
      names, [&value](const std::string& text) { value = text; }, help);
}

// CLI11's own conversion reads 010 as 8, and saturates.
template <typename Number>
CLI::Option* add_number(CLI::App& app, const char* names, std::optional<Number>& value,
                        Number least, Number most, const char* help) {
  const auto convert = [=, &value](const std::string& text) {
    Number number = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool in_range = number >= least && number <= most;
    if (fault != std::errc() || *end != '\0' || !in_range) {
      throw Error(fmt::format("{} takes a {}number from {} to {}, not {}", names,
                              std::is_integral_v<Number> ? "whole " : "", least, most,
                              excerpt(text)));
    }
    value = number;
  };
  return app.add_option_function<std::string>(names, convert, help);
}

/// "; did you mean --steps?" for the first mistyped option among `words`.
std::string option_suggestion(const CLI::App& app, std::span<char* const> words) {
  std::vector<std::string> names;
  for (const CLI::Option* option : app.get_options()) names.push_back(option->get_name());
  for (const std::string_view word : words) {
    if (word.starts_with("--") && app.get_option_no_throw(std::string(word)) == nullptr) {
      return suggestion(word, std::vector<std::string_view>(names.begin(), names.end()));
    }
  }
  return "";
}

}  // namespace

CommandLine::CommandLine(std::string_view program, std::span<char* const> words,
                         std::string description)
    : words_(words),
      app_(std::make_unique<CLI::App>(std::move(description),
                                      fmt::format("{} {}", program, words.front()))) {}

CommandLine::~CommandLine() = default;

void CommandLine::flag(const char* names, bool& given, const char* help) {
  app_->add_flag(names, given, std::string(help));
}

void CommandLine::file(const char* names, std::optional<std::string>& path, const char* help) {
  add_text(*app_, names, path, help)->type_name("FILE");
}

void CommandLine::text(const char* names, std::optional<std::string>& value, const char* help) {
  add_text(*app_, names, value, help);
}

void CommandLine::files(const char* names, std::vector<std::string>& paths, const char* help) {
  app_->add_option(names, paths, help)->type_name("FILE");
}

void CommandLine::number(const char* names, std::optional<int>& value, int least, int most,
                         const char* help) {
  add_number(*app_, names, value, least, most, help)->type_name("N");
}

void CommandLine::seconds(const char* names, std::optional<double>& value, const char* help) {
  add_number(*app_, names, value, 0.0, 1e9, help)->type_name("SECONDS");
}

void CommandLine::positional(const char* name, std::string& value, const char* help) {
  app_->add_option(name, value, help)->required()->type_name("");
}

void CommandLine::positionals(const char* name, std::vector<std::string>& values, bool required,
                              const char* help) {
  app_->add_option(name, values, help)->required(required)->type_name("");
}

void CommandLine::hide(const char* name) { app_->get_option(name)->group(""); }

void CommandLine::ignore_unknown() { app_->allow_extras(); }

void CommandLine::parse() {
  std::vector<std::string> reversed(words_.rbegin(), words_.rend() - 1);
  for (std::string& word : reversed) {
    // CLI11 would read a folder named [2026] as a list.
    if (word.starts_with('[') && std::filesystem::exists(word)) word.insert(0, "./");
  }
  try {
    app_->parse(reversed);
  } catch (const CLI::CallForHelp&) {
    print(app_->help());
    throw HelpShown();
  } catch (const CLI::ParseError& error) {
    throw Error(fmt::format("{}{}\nSee: {} --help", printable(error.what()),
                            option_suggestion(*app_, words_), app_->get_name()));
  }
}

}  // namespace jugbase
