#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace CLI {  // NOLINT(readability-identifier-naming): CLI11's own name
class App;
}

namespace jugbase {

/// Thrown once the help is printed, to end the command with status 0.
struct HelpShown {};

/// The arguments of one command: it declares them, then calls parse(). This is the only code that
/// includes CLI11, which is slow to compile, and only the command in use is ever set up.
class CommandLine {
 public:
  /// `words` starts with the command's own name.
  CommandLine(std::string_view program, std::span<char* const> words, std::string description);
  ~CommandLine();

  [[nodiscard]] std::string_view command() const { return words_.front(); }
  [[nodiscard]] std::span<char* const> words() const { return words_; }

  void flag(const char* names, bool& given, const char* help);
  void file(const char* names, std::optional<std::string>& path, const char* help);
  void text(const char* names, std::optional<std::string>& value, const char* help);
  void files(const char* names, std::vector<std::string>& paths, const char* help);
  /// A decimal number from `least` to `most`.
  void number(const char* names, std::optional<int>& value, int least, int most, const char* help);
  void seconds(const char* names, std::optional<double>& value, const char* help);
  void positional(const char* name, std::string& value, const char* help);
  void positionals(const char* name, std::vector<std::string>& values, bool required,
                   const char* help);
  /// Leaves an option out of the help.
  void hide(const char* name);
  void ignore_unknown();

  /// Throws an Error for wrong usage, and HelpShown for --help.
  void parse();

 private:
  std::span<char* const> words_;
  std::unique_ptr<CLI::App> app_;
};

}  // namespace jugbase
