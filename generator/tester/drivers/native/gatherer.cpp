#include "tester/drivers/native/gatherer.hpp"

#include <sys/mman.h>
#include <unistd.h>

[[gnu::weak]] extern void library_write() asm("__write");
extern "C" [[gnu::visibility("hidden")]] void gather();

// `gather` stands in for the write system call, so it too may change only rax, rcx and r11. If the
// descriptor in rdi is 1 and there is room, it appends the rdx bytes at rsi to the Gatherer, whose
// address is in r11. Otherwise it makes the real call, at label 1.
static_assert(jugbase::driver::address_of(jugbase::driver::Slot::gatherer) == 0x6800'0000'0000);
asm(R"(
  .text
  gather:
    movabs $0x680000000000, %r11
    mov (%r11), %rcx
    mov %rdx, %rax
    add %rcx, %rax
    jc 1f
    cmp 8(%r11), %rax
    jae 1f
    cmp $1, %rdi
    jne 1f
    mov %rax, (%r11)
    xor %eax, %eax
    lea 24(%r11, %rcx), %rdi
    jmp 3f
  2:
    movzbl (%rsi, %rax), %ecx
    mov %cl, (%rdi, %rax)
    inc %rax
  3:
    cmp %rdx, %rax
    jb 2b
    mov $1, %edi
    jmp *16(%r11)
  1:
    mov $1, %eax
    syscall
    movabs $0x680000000000, %r11
    jmp *16(%r11)
)");

namespace jugbase::driver {

void Gatherer::install() {
  reserve(Slot::gatherer, sizeof(Gatherer));
  constexpr Word kOriginal = 0x050F'0000'0001'B8;  // mov $1, %eax; syscall
  const auto start = reinterpret_cast<Word>(library_write);
  for (Word site = start; start != 0 && site < start + 32; ++site) {
    Word code = 0;
    copy(&code, at(site), 7);
    const Word distance = reinterpret_cast<Word>(gather) - (site + 5);
    if (code != kOriginal || distance != static_cast<std::int32_t>(distance)) continue;
    if (kernel(SYS_mprotect, site & -kPage, 2 * kPage, PROT_READ | PROT_WRITE) != 0) return;
    const Word jump = 0xE9 + distance * 256;  // jmp gather
    copy(at(site), &jump, 5);
    require(kernel(SYS_mprotect, site & -kPage, 2 * kPage, PROT_READ | PROT_EXEC) == 0);
    get().return_address = site + 7;
    return;
  }
}

void Gatherer::flush() {
  require(size == 0 || kernel(SYS_write, STDOUT_FILENO, bytes.data(), size) == size);
  size = room = 0;
}

}  // namespace jugbase::driver
