#include "build/interrupt.hpp"

#include <atomic>
#include <csignal>

#include "jugbase/error.hpp"

namespace jugbase {
namespace {

std::atomic<bool> signalled = false;

}  // namespace

void catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = [](int) { signalled = true; };
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction inherited {};
    ::sigaction(signal, nullptr, &inherited);
    const bool under_nohup = signal == SIGHUP && inherited.sa_handler == SIG_IGN;
    if (!under_nohup) ::sigaction(signal, &action, nullptr);
  }
}

bool interrupted() { return signalled; }

void check_interrupt() {
  if (interrupted()) throw Error("interrupted; nothing was written");
}

}  // namespace jugbase
