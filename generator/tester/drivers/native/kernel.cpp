#include "tester/drivers/native/kernel.hpp"

#include <sys/mman.h>

#include "tester/drivers/protocol.hpp"

// memcpy and memset are defined here because the compiler may emit calls to them.
asm(R"(
  .text
  .macro function name
    .globl \name
    .hidden \name
    \name:
  .endm
  function kernel_call
    mov %rcx, %r10
    mov 8(%rsp), %rax
    syscall
  function after_kernel_call
    ret
  function return_from_signal
    mov $15, %eax
    syscall
  function memcpy
    mov %rdi, %rax
    mov %rdx, %rcx
    rep movsb
    ret
  function memset
    mov %rdi, %r8
    mov %esi, %eax
    mov %rdx, %rcx
    rep stosb
    mov %r8, %rax
    ret
)");

namespace jugbase::driver {

void copy(void* into, const void* from, Word size) {
  __builtin_memcpy(into, from, static_cast<std::size_t>(size));
}

void clear(void* bytes, Word size) { __builtin_memset(bytes, 0, static_cast<std::size_t>(size)); }

Word length(const char* text) {
  Word size = 0;
  while (text[size] != '\0') ++size;
  return size;
}

bool starts_with(const char* text, const char* start) {
  for (; *start != '\0'; ++start, ++text) {
    if (*text != *start) return false;
  }
  return true;
}

void give_up(const char* reason) {
  const Record record{static_cast<std::uint32_t>(length(reason)), Record::kGivesUp};
  kernel(SYS_write, kResults, &record, Word{sizeof(record)});
  kernel(SYS_write, kResults, reason, length(reason));
  while (true) kernel(SYS_exit_group, 1);
}

void reserve(Slot slot, Word size) {
  constexpr Word kFlags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED_NOREPLACE;
  require(kernel(SYS_mmap, address_of(slot), size, PROT_READ | PROT_WRITE, kFlags, -1, 0) ==
          address_of(slot));
}

}  // namespace jugbase::driver
