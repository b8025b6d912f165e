#pragma once

#include <functional>

#include "support/descriptor.hpp"
#include "tester/sandbox/bubblewrap.hpp"
#include "tester/sandbox/supervisor.hpp"

namespace jugbase {

/// Says whether work should end now.
using StopCheck = std::function<bool()>;

/// Thrown by a run that its StopCheck ended.
struct Stopped {};

/// Runs other people's programs, one at a time, under limits. The isolation is set up at the first
/// run and serves all later ones. No process outlives its run. One a thread.
class Sandbox {
 public:
  Sandbox(Access access, StopCheck stop);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox() { close(); }

  [[nodiscard]] const std::filesystem::path& folder() const { return access_.writable; }

  Ending run(const Words& command, std::string_view input, const Limits& limits);

  // What the last run wrote.
  [[nodiscard]] std::string output() const { return read_whole(output_); }
  [[nodiscard]] std::string errors() const { return read_whole(errors_); }

 private:
  void open();
  void close();

  Access access_;
  StopCheck stop_;
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  Descriptor socket_;
  pid_t supervisor_ = -1;
};

}  // namespace jugbase
