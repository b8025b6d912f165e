#include "tester/drivers/native/libraries.hpp"

#include <array>

#include "tester/drivers/native/kernel.hpp"

// These are null unless the solution's libraries have them.
[[gnu::weak]] extern char* variable_named(const char*) asm("getenv");
[[gnu::weak]] extern void* classic_locale() asm("_ZNSt6locale7classicEv");
[[gnu::weak]] extern void* allocate(std::size_t) asm("malloc");
[[gnu::weak]] extern void release(void*) asm("free");
[[gnu::weak]] extern int call_at_exit(void (*)(void*), void*, void*) asm("__cxa_atexit");
[[gnu::weak]] extern void register_globals(void*, std::size_t) asm("__asan_register_globals");

namespace jugbase::driver {
namespace {

/// ASan's description of a global variable, in the layout that __asan_register_globals takes.
struct Global {
  const void* start;
  Word size = 32;
  Word size_with_margin = 64;
  const char* name = "driver";
  const char* module = "driver";
  Word has_constructor = 1;
  Word location = 0;
  Word indicator = -1;
};

// ASan maps memory at the first use of each of its lists, and of each size of allocation.
void warm_up_sanitizer() {
  alignas(64) static std::array<char, 64> variable;
  static Global global{&variable};
  register_globals(&global, 1);
  call_at_exit([](void*) {}, nullptr, nullptr);
  for (std::size_t size = 8; size < 1 << 17; size += size / 8 + 8) release(allocate(size));
}

}  // namespace

void warm_up() {
  if (classic_locale != nullptr) classic_locale();
  if (register_globals != nullptr) warm_up_sanitizer();
}

bool is_interpreter() {
  return variable_named != nullptr && variable_named("JUGBASE_INTERPRETER") != nullptr;
}

}  // namespace jugbase::driver
