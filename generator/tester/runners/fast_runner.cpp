#include "tester/runners/fast_runner.hpp"

#include <cstring>

namespace jugbase {
namespace {

/// What shared libraries add to the resident size of a fresh process.
constexpr std::uint64_t kLibraryBytes = 4 << 20;

/// Once fresh processes have repeated this many of a run's faults exactly, the rest are believed.
constexpr int kConfirmations = 16;

std::vector<std::string_view> split_outputs(std::string_view records) {
  std::vector<std::string_view> outputs;
  for (std::uint32_t size = 0; records.size() >= sizeof(size); records.remove_prefix(size)) {
    std::memcpy(&size, records.data(), sizeof(size));
    records.remove_prefix(sizeof(size));
    if (size > records.size()) break;
    outputs.push_back(records.substr(0, size));
  }
  return outputs;
}

}  // namespace

FastRunner::FastRunner(const Task& task, Words command, Words plain_command, const Limits& limits,
                       std::unique_ptr<Sandbox> sandbox, std::optional<Input>& known_fault)
    : task_(task),
      command_(std::move(command)),
      limits_{limits.cpu_seconds, limits.memory_bytes - kLibraryBytes},
      sandbox_(sandbox.get()),
      known_fault_(&known_fault),
      checker_(task),
      fresh_(task, std::move(plain_command), limits, std::move(sandbox)) {}

std::vector<Result> FastRunner::run(std::span<const Input> cases) {
  cases = cases.first(std::min(cases.size(), appetite()));
  std::string inputs;
  for (const Input& input : cases) (inputs += framed(task_, {&input, 1})) += '\0';
  const Ending ending = sandbox_->run(command_, inputs, limits_);
  const std::string records = sandbox_->output();
  std::vector<std::string_view> outputs = split_outputs(records);
  // The case after the last output is the one that ended the run, if any did.
  outputs.resize(std::min(outputs.size(), cases.size() - (ending.clean() ? 0 : 1)));
  if (ending.kind == Ending::Kind::memory && !outputs.empty()) {
    return run(cases.first((outputs.size() + 1) / 2));  // Memory is noticed some cases late.
  }

  std::vector<Result> results;
  std::pair<std::size_t, std::optional<Input>> longest_pass;
  int confirmed = 0;
  for (const std::string_view output : outputs) {
    const Input& input = cases[results.size()];
    const Ruling ruling = checker_.judge({&input, 1}, output)[0];
    Result& result = results.emplace_back(Result{input, ruling.verdict, ruling.cell});
    if (!ruling.failed()) {
      longest_pass = std::max(longest_pass, {output.size(), input});
    } else if (confirmed < kConfirmations) {
      result = confirm(input, true);
      confirmed += result.cell == ruling.cell ? 1 : 0;
    }
  }
  if (longest_pass.second) confirm(*longest_pass.second, false);
  if (!ending.clean() || results.empty()) results.push_back(confirm(cases[results.size()], true));
  return results;
}

Result FastRunner::confirm(const Input& input, bool failed) {
  Result result = fresh_.run_alone(input);
  if (result.failed() && !*known_fault_) *known_fault_ = input;
  if (result.failed() != failed) throw Disagreement{input};
  return result;
}

}  // namespace jugbase
