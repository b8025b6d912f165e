#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "support/files.hpp"
#include "tester/sandbox/isolation.hpp"
#include "tester/sandbox/limits.hpp"
#include "tester/sandbox/spawn.hpp"

namespace jugbase {

/// Says whether work should end now.
using StopCheck = std::function<bool()>;

/// Thrown by a run that its StopCheck ended.
struct Stopped {
  std::string running{};  ///< Describes the cases that were running, if they are known.
};

/// How to start a program.
struct Launch {
  Words command;
  Words environment{};  ///< The program gets only these variables, and HOME, TMPDIR and LC_ALL.
};

/// Runs other people's programs, one at a time, isolated and under limits. It owns a supervisor
/// process, which starts at the first run and serves the later ones. Threads may not share it.
class Sandbox {
 public:
  explicit Sandbox(Access access) : access_(std::move(access)) {}
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox() { close(); }

  [[nodiscard]] const std::filesystem::path& folder() const { return access_.writable; }

  /// Runs a program on `input`. None of its processes outlives the call.
  Ending run(const Launch& launch, std::string_view input, const Limits& limits,
             const StopCheck& stop);

  /// Hands `cases` to the driver that has paused here, or else starts a new one. If the driver
  /// fails to load, as in a static executable, the program runs as usual and reads `input`.
  Ending drive(const Launch& launch, std::string_view cases, std::string_view input,
               const Limits& limits, const StopCheck& stop);

  /// Whether a driver is waiting for more cases.
  [[nodiscard]] bool paused() const { return paused_; }

  /// Ends the supervisor, and with it any driver that has paused. The next run starts a new one.
  void close();

  // What the last run wrote.
  [[nodiscard]] std::string output() const { return read_back(output_); }
  [[nodiscard]] std::string errors() const { return read_back(errors_); }
  [[nodiscard]] std::string results() const { return read_back(results_); }

 private:
  void open();
  Ending execute(const Launch& launch, std::string_view input, const Limits& limits,
                 bool has_driver, const StopCheck& stop);
  Ending await_reply(int first_wait_milliseconds, const StopCheck& stop);

  Access access_;
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  Descriptor cases_;
  Descriptor results_;
  Descriptor socket_;
  pid_t supervisor_ = -1;
  bool paused_ = false;
};

}  // namespace jugbase
