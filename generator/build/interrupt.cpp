#include "build/interrupt.hpp"

#include <array>
#include <atomic>
#include <csignal>

#include "jugbase/error.hpp"

namespace jugbase {
namespace {

constexpr std::array kStopSignals{
    SIGINT,  SIGQUIT, SIGHUP,   // From a terminal.
    SIGTERM, SIGUSR1, SIGUSR2,  // From a service manager or a batch system.
    SIGALRM, SIGXCPU,           // From a time limit that was set before the command started.
};

std::atomic<bool> signalled = false;

}  // namespace

void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = [](int) { signalled = true; };
  for (const int signal : kStopSignals) {
    struct sigaction inherited {};
    ::sigaction(signal, nullptr, &inherited);
    const bool always_caught = signal == SIGINT || signal == SIGTERM;
    if (always_caught || inherited.sa_handler != SIG_IGN) ::sigaction(signal, &action, nullptr);
  }
}

bool interrupted() { return signalled; }

void check_interrupt() {
  if (interrupted()) throw Error("interrupted; nothing was written");
}

}  // namespace jugbase
