#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include "cli/commands.hpp"
#include "cli/framework/output.hpp"
#include "puzzle/case_reader.hpp"
#include "query/table_reader.hpp"
#include "support/atomic_file.hpp"
#include "support/files.hpp"
#include "support/numbers.hpp"
#include "support/quantity.hpp"
#include "support/quote.hpp"
#include "tester/checker/checker.hpp"
#include "tester/checker/validator.hpp"

namespace jugbase::cli {
namespace {

namespace fs = std::filesystem;

/// The values are testlib's exit statuses.
enum class CheckStatus { accepted, wrong, malformed, failed = kCheckFailed };
constexpr std::array kStatusNames{"accepted", "wrong-answer", "presentation-error", "fail"};

// The exit statuses that Kattis expects of a checker or a validator.
constexpr int kKattisAccepts = 42;
constexpr int kKattisRejects = 43;

struct Decision {
  CheckStatus status;
  std::string reason;
};

std::vector<Input> read_input(const Task& task, const fs::path& path) {
  const Descriptor file = Descriptor::open(path, O_RDONLY);
  std::vector<Input> inputs;
  try {
    read_cases(task, text_from(file.get()), [&](std::span<const Case> cases) {
      for (const Case& next : cases) {
        try {
          task.problem.require_within_ceiling(next.input);
        } catch (const Error&) {
          rethrow_at_line(next.line);
        }
        inputs.push_back(next.input);
      }
    });
    if (inputs.empty()) throw Error("it holds no case");
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", shell_word(path.native()), error.what()));
  }
  return inputs;
}

Decision decide(const Task& task, std::span<const Input> inputs, std::string_view output) {
  try {
    require_plain_text(output);
  } catch (const Error& error) {
    return {CheckStatus::malformed, error.what()};
  }
  const std::vector<Ruling> rulings = Checker(task).judge(inputs, without_byte_order_mark(output));
  const auto wrong = std::ranges::find_if(rulings, &Ruling::failed);
  if (wrong == rulings.end()) return {CheckStatus::accepted, counted(inputs.size(), "case")};
  const auto number = static_cast<std::size_t>(wrong - rulings.begin());
  return {wrong->verdict == Verdict::bad_format ? CheckStatus::malformed : CheckStatus::wrong,
          fmt::format("case {} ({}): {}", number + 1, task.problem.text(inputs[number]),
                      wrong->text())};
}

/// The checker solves each case itself and needs no answer file, so a blank one is accepted.
void require_right_answer_file(const Task& task, std::span<const Input> inputs,
                               const fs::path& path) {
  const std::string answer = read_file(path);
  if (Tokens(answer).peek().empty()) return;
  if (const Decision decision = decide(task, inputs, answer);
      decision.status != CheckStatus::accepted) {
    throw Error(
        fmt::format("the answer file {} is wrong: {}", shell_word(path.native()), decision.reason));
  }
}

std::string_view name_of(CheckStatus status) {
  return kStatusNames.at(static_cast<std::size_t>(status));
}

std::string message(const Decision& decision) {
  return fmt::format("{}: {}", name_of(decision.status), decision.reason);
}

/// Replaces only an earlier report, since a careless wildcard can name a user's own file here.
void write_report(const fs::path& path, const Decision& decision, bool xml) {
  constexpr std::string_view kXml = R"(<?xml version="1.0" encoding="UTF-8"?>)";
  const std::string old = is_regular_file(path) ? read_file(path) : "";
  const auto starts_it = [&](std::string_view start) { return old.starts_with(start); };
  if (!old.empty() && !starts_it(kXml) && std::ranges::none_of(kStatusNames, starts_it)) {
    throw Error(shell_word(path.native()) +
                " stands as REPORT but is not one, so it is left alone");
  }
  save_file(path, xml ? fmt::format("{}<result outcome = \"{}\">{}</result>\n", kXml,
                                    name_of(decision.status), xml_text(decision.reason))
                      : message(decision) + '\n');
}

/// INPUT ANSWER FEEDBACK_DIR, with the output on standard input.
int check_for_kattis(const Task& task, std::span<const std::string> files) {
  if (files.size() < 3) throw Error("check --kattis needs INPUT ANSWER FEEDBACK_DIR");
  const std::vector<Input> inputs = read_input(task, files[0]);
  require_right_answer_file(task, inputs, files[1]);
  const Decision decision = decide(task, inputs, read_rest(STDIN_FILENO));
  save_file(fs::path(files[2]) / "judgemessage.txt", message(decision) + '\n');
  return decision.status == CheckStatus::accepted ? kKattisAccepts : kKattisRejects;
}

/// INPUT OUTPUT [ANSWER [REPORT]]
int check_for_testlib(const Task& task, std::span<const std::string> files, bool xml) {
  if (files.size() < 2) throw Error("check needs INPUT and OUTPUT");
  Decision decision{};
  try {
    const std::vector<Input> inputs = read_input(task, files[0]);
    if (files.size() > 2) require_right_answer_file(task, inputs, files[2]);
    decision = decide(task, inputs, read_file(files[1]));
  } catch (const Error& error) {
    decision = {CheckStatus::failed, error.what()};
  }
  if (files.size() > 3) write_report(files[3], decision, xml);
  remark(message(decision));
  return static_cast<int>(decision.status);
}

int check_input(const Task& task) {
  const std::string text = read_rest(STDIN_FILENO);
  try {
    validate(task, text);
    return kKattisAccepts;
  } catch (const Error& error) {
    remark(fmt::format("invalid: {}", error.what()));
    return kKattisRejects;
  }
}

struct CheckOptions {
  std::string name;
  std::vector<std::string> files;
  bool kattis = false;
  bool validates = false;
  const CLI::App* command = nullptr;  ///< It has the arguments that were not understood.
};

int check(const CheckOptions& options) {
  const auto& [name, files, kattis, validates, command] = options;
  const Task task = task_named(name).in_full();
  if (validates && !files.empty() && fs::is_regular_file(files[0])) {
    throw Error("--validate reads standard input: put < before the file");
  }
  if (validates) return check_input(task);
  if (kattis) return check_for_kattis(task, files);
  const auto asks_for_xml = [](std::string_view word) {
    return word == "-appes" || word == "-APPES";
  };
  return check_for_testlib(task, files, std::ranges::any_of(command->remaining(), asks_for_xml));
}

}  // namespace

void add_check(CLI::App& app) {
  const auto options = std::make_shared<CheckOptions>();
  CLI::App& command =
      add_command(app, "check", "Judge one output, or validate one input",
                  "  jugbase-gen check pots 1.in my.out             0 right, 1 wrong, 2 malformed\n"
                  "  jugbase-gen check pots --kattis 1.in 1.ans . < my.out     42 right, 43 wrong\n"
                  "  jugbase-gen check pots --validate < 1.in                  42 valid, 43 not",
                  [options] { return check(*options); });
  options->command = command.allow_extras();
  command.add_option("PROBLEM", options->name, "A problem, or a judge's name for it")
      ->required()
      ->type_name("PROBLEM");
  command.add_option("FILE", options->files, "INPUT OUTPUT [ANSWER [REPORT [-appes]]]")
      ->type_name("FILE");
  command.add_flag("--kattis", options->kattis,
                   "Take INPUT ANSWER FEEDBACK_DIR, and read the output");
  command.add_flag("--validate", options->validates,
                   "Say whether the input is exactly as the judge sends it");
  command.add_option("--testset", "Ignored, like other arguments that judges pass")
      ->type_name("TEXT");
  command.add_option("--group", "Ignored")->type_name("TEXT");
}

}  // namespace jugbase::cli
