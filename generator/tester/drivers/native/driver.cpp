// The driver for native programs: a library that is preloaded into the unchanged executable.
//
// Just before the executable's own code starts, the driver raises a signal, and the kernel hands it
// all the registers. That moment is the snapshot. When a case exits, the driver puts back memory,
// descriptors and settings, and returns from its handler with those registers: the program starts
// again. Only the garbage in its unset memory differs from that of a plain process.

#include <ucontext.h>

#include "tester/drivers/native/calls.hpp"
#include "tester/drivers/native/libraries.hpp"

namespace jugbase::driver {
namespace {

constexpr Word kHasRestorer = 0x04000000;  ///< SA_RESTORER, which the C library keeps to itself.
constexpr Word kFaultWasWrite = 2;         ///< A bit in the error code of a page fault.
constexpr Word kVectorSizeOffset = 468;    ///< Where the kernel notes the saved registers' size.

struct Driver {
  std::array<char, 1 << 17> signal_stack;
  alignas(64) std::array<char, 1 << 15> vector_registers;
  mcontext_t registers;
  SignalAction earlier_trap_action;
  stack_t earlier_signal_stack;
  Settings first_settings;  ///< As they were at the snapshot.
  Settings settings;        ///< As the current case has changed them.
};

Driver& driver() { return *at<Driver>(address_of(Slot::driver)); }
Memory& memory() { return *at<Memory>(address_of(Slot::memory)); }
Streams& streams() { return *at<Streams>(address_of(Slot::streams)); }

void set_handler(Word signal, void (*handler)(int, siginfo_t*, ucontext_t*),
                 SignalAction* earlier = {}) {
  const SignalAction action{reinterpret_cast<Word>(handler), SA_SIGINFO | SA_ONSTACK | kHasRestorer,
                            reinterpret_cast<Word>(return_from_signal), 0};
  kernel(SYS_rt_sigaction, signal, &action, earlier, 8);
}

void begin_case(ucontext_t& context) {
  streams().begin_case();
  driver().settings = driver().first_settings;
  context.uc_mcontext = driver().registers;
}

/// Handles SIGSEGV, which a case's first write to a protected page raises.
void on_page_fault(int /*signal*/, siginfo_t* fault, ucontext_t* context) {
  const bool writes = (context->uc_mcontext.gregs[REG_ERR] & kFaultWasWrite) != 0;
  require(writes && fault->si_code == SEGV_ACCERR && memory().save_page_of(word(fault->si_addr)),
          "touches memory that it does not have at first");
}

/// Handles SIGSYS, which a trapped system call raises. A call to exit starts the next case.
void on_system_call(int /*signal*/, siginfo_t* call, ucontext_t* context) {
  auto& registers = context->uc_mcontext.gregs;
  const std::array<Word, 6> arguments{registers[REG_RDI], registers[REG_RSI], registers[REG_RDX],
                                      registers[REG_R10], registers[REG_R8],  registers[REG_R9]};
  if (call->si_syscall != SYS_exit_group && call->si_syscall != SYS_exit) {
    registers[REG_RAX] =
        make_call(call->si_syscall, arguments, memory(), streams(), driver().settings);
    return;
  }
  require((arguments[0] & 0xFF) == 0, "exits with an error");
  streams().end_case();
  memory().restore();
  begin_case(*context);
}

/// Handles SIGTRAP, once.
void on_snapshot(int /*signal*/, siginfo_t* /*info*/, ucontext_t* context) {
  Driver& self = driver();
  kernel(SYS_rt_sigaction, SIGTRAP, &self.earlier_trap_action, 0, 8);
  const Word vectors = word(context->uc_mcontext.fpregs);
  copy(self.vector_registers.data(), at(vectors), *at<std::uint32_t>(vectors + kVectorSizeOffset));
  self.registers = context->uc_mcontext;
  self.registers.fpregs = at<_libc_fpstate>(word(self.vector_registers.data()));
  self.first_settings.take_snapshot();
  self.first_settings.signal_stack = self.earlier_signal_stack;

  reserve(Slot::streams, sizeof(Streams));
  reserve(Slot::memory, sizeof(Memory));
  Gatherer::install();
  streams().take_snapshot();
  memory().take_snapshot(self.registers.gregs[REG_RSP]);
  set_handler(SIGSEGV, on_page_fault);
  set_handler(SIGSYS, on_system_call);
  trap_system_calls();
  begin_case(*context);
}

[[gnu::constructor]] void start() {
  warm_up();
  reserve(Slot::driver, sizeof(Driver));
  Driver& self = driver();
  const stack_t stack{self.signal_stack.data(), 0, self.signal_stack.size()};
  kernel(SYS_sigaltstack, &stack, &self.earlier_signal_stack);
  set_handler(SIGTRAP, on_snapshot, &self.earlier_trap_action);
  if (!is_interpreter()) asm volatile("int3" ::: "memory");
}

}  // namespace
}  // namespace jugbase::driver
