#include "tester/drivers/native/settings.hpp"

#include "tester/drivers/native/memory.hpp"

namespace jugbase::driver {
namespace {

/// Sets `setting` from the address `wanted`, and stores its earlier value at the address `old`.
/// Either address may be null, and they may be the same.
template <typename Value>
Word exchange(Value& setting, Word wanted, Word old) {
  const Value before = setting;
  if (wanted != 0) setting = *at<Value>(wanted);
  if (old != 0) *at<Value>(old) = before;
  return 0;
}

}  // namespace

void Settings::take_snapshot() {
  for (std::size_t signal = 1; signal < actions.size(); ++signal) {
    kernel(SYS_rt_sigaction, static_cast<Word>(signal), 0, &actions[signal], 8);
    const SignalAction none{};
    // The handlers 0 and 1 are SIG_DFL and SIG_IGN.
    if (actions[signal].handler > word(1)) {
      kernel(SYS_rt_sigaction, static_cast<Word>(signal), &none, 0, 8);
    }
  }
  kernel(SYS_getrlimit, RLIMIT_STACK, &stack_limit);
}

Word Settings::emulate(Word call, const std::array<Word, 6>& arguments) {
  const auto [first, second, third, fourth, fifth, sixth] = arguments;
  if (call == SYS_sigaltstack) return exchange(signal_stack, first, second);
  if (call == SYS_rt_sigaction) {
    const auto signal = static_cast<unsigned>(first);
    require(signal > 0 && signal < actions.size());
    return exchange(actions[signal], second, third);
  }
  if (call == SYS_rt_sigprocmask) {
    const Word given = second != 0 ? *at<Word>(second) : 0;
    const Word mask = first == SIG_BLOCK     ? blocked | given
                      : first == SIG_UNBLOCK ? blocked & ~given
                                             : given;
    return exchange(blocked, second != 0 ? word(&mask) : 0, third);
  }
  if (second != RLIMIT_STACK) {
    require(third == 0, "changes its limits");
    Memory::touch(fourth, sizeof(rlimit));
    return kernel(call, first, second, 0, fourth);
  }
  const rlimit wanted = third != 0 ? *at<rlimit>(third) : stack_limit;
  require(first == 0 && stack_limit.rlim_cur <= wanted.rlim_cur &&
              wanted.rlim_cur <= wanted.rlim_max && wanted.rlim_max <= stack_limit.rlim_max,
          "lowers the limit of its stack");
  return exchange(stack_limit, third, fourth);
}

}  // namespace jugbase::driver
