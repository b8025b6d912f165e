#pragma once

#include <functional>

#include "tester/sandbox/isolation.hpp"
#include "tester/sandbox/limits.hpp"
#include "tester/sandbox/spawn.hpp"

namespace jugbase {

/// Says whether work should end now.
using StopCheck = std::function<bool()>;

/// Thrown by a run that its StopCheck ended.
struct Stopped {
  std::string running{};  ///< The cases that it was on, in words, where those are known.
};

struct Launch {
  Words command;
  Words environment{};  ///< It gets only these, and a home, a locale and a folder for its files.
};

/// Runs other people's programs, one at a time, isolated and under limits. It is set up at the
/// first run and serves all later ones. One a thread.
class Sandbox {
 public:
  explicit Sandbox(Access access) : access_(std::move(access)) {}
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox() { close(); }

  [[nodiscard]] const std::filesystem::path& folder() const { return access_.writable; }

  /// No process outlives the call.
  Ending run(const Launch& launch, std::string_view input, const Limits& limits,
             const StopCheck& stop);

  /// Hands `cases` to the driver that has paused here, or else to a new one. If that turns out to
  /// be an ordinary program, it reads `input`.
  Ending drive(const Launch& launch, std::string_view cases, std::string_view input,
               const Limits& limits, const StopCheck& stop);

  [[nodiscard]] bool paused() const { return paused_; }

  /// Ends a driver that has paused.
  void close();

  // What the last run wrote.
  [[nodiscard]] std::string output() const { return read_back(output_); }
  [[nodiscard]] std::string errors() const { return read_back(errors_); }
  [[nodiscard]] std::string results() const { return read_back(results_); }

 private:
  void open();
  Ending request(const Launch& launch, std::string_view input, const Limits& limits, bool drives,
                 const StopCheck& stop);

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
