#pragma once

#include <sys/syscall.h>

#include <cstddef>
#include <cstdint>

// The driver cannot use the C library, whose state belongs to the solution and is restored after
// each case. These few functions take its place.
namespace jugbase::driver {

using Word = long;  ///< An address, a size, or any other argument of a system call.
inline constexpr Word kPage = 4096;

/// Makes a system call, from the one address that the driver's filter lets through. A failure is a
/// negative errno.
extern "C" Word kernel_call(Word a, Word b, Word c, Word d, Word e, Word f, Word number);
// Only the addresses of these two are used.
extern "C" void after_kernel_call();
extern "C" void return_from_signal();

inline Word word(Word value) { return value; }
inline Word word(const volatile void* pointer) { return reinterpret_cast<Word>(pointer); }

template <typename Value = char>
Value* at(Word address) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): addresses arrive in registers
  return reinterpret_cast<Value*>(address);
}

/// Makes a system call. Arguments that are not given are 0.
inline Word kernel(Word number, auto... given) {
  const Word arguments[6] = {word(given)...};  // NOLINT(modernize-avoid-c-arrays)
  return kernel_call(arguments[0], arguments[1], arguments[2], arguments[3], arguments[4],
                     arguments[5], number);
}

void copy(void* into, const void* from, Word size);
void clear(void* bytes, Word size);
Word length(const char* text);
bool starts_with(const char* text, const char* start);

/// Ends the process. In the report, `reason` follows the word "it".
[[noreturn]] void give_up(const char* reason);

inline void require(bool condition, const char* reason = "needs more than the fast runner has") {
  if (!condition) give_up(reason);
}

/// The driver keeps its state at fixed addresses far from the solution's memory, where no overrun
/// reaches it and the snapshot leaves it out. Each part has a slot of its own.
enum class Slot { gatherer, driver, memory, saved_pages, streams };
constexpr Word address_of(Slot slot) { return 0x6800'0000'0000 + (static_cast<Word>(slot) << 36); }

/// Maps `size` bytes of zeros at the address of `slot`.
void reserve(Slot slot, Word size);

}  // namespace jugbase::driver
