#include "tester/drivers/native/memory.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>

namespace jugbase::driver {
namespace {

constexpr const char* kChangesOldMemory = "remaps memory that it had before its first case";

Word whole_pages(Word size) { return (size + kPage - 1) & -kPage; }

/// Reads a number, and moves `text` past it and past the separator that follows it.
Word take_hexadecimal(const char*& text) {
  std::uint64_t number = 0;
  for (; *text != '-' && *text != ' '; ++text) {
    number =
        16 * number + static_cast<std::uint64_t>(*text <= '9' ? *text - '0' : *text - 'a' + 10);
  }
  ++text;
  return static_cast<Word>(number);
}

bool is_all_zeros(Word page) {
  Word bits = 0;
  for (Word offset = 0; offset < kPage; offset += 8) bits |= *at<Word>(page + offset);
  return bits == 0;
}

}  // namespace

void Memory::take_snapshot(Word stack_pointer) {
  reserve(Slot::saved_pages, Word{kMaxPages} * kPage);
  first_break_ = break_ = kernel(SYS_brk, 0);

  // The stack is grown to its limit now, so that all of it is in the snapshot. Its last page is
  // made inaccessible, so that it grows no further.
  read_map();
  rlimit limit{};
  kernel(SYS_getrlimit, RLIMIT_STACK, &limit);
  const Word floor =
      find(writable_, stack_pointer, 1)->end - static_cast<Word>(limit.rlim_cur) + kPage;
  // Old kernels grow the stack this far only if they write there themselves, as getcwd does.
  kernel(SYS_getcwd, floor, kPage);
  read_map();
  Range& stack = *find(writable_, stack_pointer, 1);
  kernel(SYS_mprotect, stack.start, kPage, PROT_NONE);
  stack.start += kPage;
  protect();
}

void Memory::read_map() {
  const Word file = kernel(SYS_open, "/proc/self/maps", O_RDONLY);
  Word size = 0;
  for (Word count = 1; count > 0; size += count) {
    count = kernel(SYS_read, file, map_text_.data() + size, Word{sizeof(map_text_)} - size);
    require(count >= 0 && size + count < Word{sizeof(map_text_)});
  }
  kernel(SYS_close, file);

  writable_.size = reserved_.size = 0;
  for (const char* line = map_text_.data(); line < map_text_.data() + size; ++line) {
    Range range{take_hexadecimal(line), take_hexadecimal(line), PROT_READ};
    if (line[2] == 'x') range.protection |= PROT_EXEC;
    const bool is_ours = range.start >> 40 == address_of(Slot::driver) >> 40;
    if (line[1] == 'w' && !is_ours) writable_.add(range);
    if (starts_with(line, "---p 00000000 00:00")) reserved_.add(range);
    while (*line != '\n') ++line;
  }
}

void Memory::protect() {
  for (const Range& range : writable_) {
    require(kernel(SYS_mprotect, range.start, range.end - range.start, range.protection) == 0);
  }
  dirty_.size = 0;
  saved_count_ = 0;
}

bool Memory::save_page_of(Word address) {
  const Word page = address & -kPage;
  const Range* const range = find(writable_, page, kPage);
  if (range == nullptr) return false;
  char* saved = nullptr;
  if (!is_all_zeros(page)) {
    saved = at(address_of(Slot::saved_pages) + kPage * saved_count_++);
    copy(saved, at(page), kPage);
  }
  dirty_.add({page, saved});
  return kernel(SYS_mprotect, page, kPage, range->protection | PROT_WRITE) == 0;
}

void Memory::touch(Word address, Word size) {
  for (Word byte = address; address != 0 && byte < address + size; byte = (byte & -kPage) + kPage) {
    *at<volatile char>(byte) = *at<volatile char>(byte);
  }
}

void Memory::restore() {
  for (const DirtyPage& page : dirty_) {
    if (page.saved != nullptr) {
      copy(at(page.address), page.saved, kPage);
    } else {
      clear(at(page.address), kPage);
    }
  }
  for (const Range& range : mapped_) {
    const Word size = range.end - range.start;
    if (find(reserved_, range.start, size) != nullptr) {
      kernel(SYS_mmap, range.start, size, PROT_NONE,
             MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED, -1, 0);
    } else {
      kernel(SYS_munmap, range.start, size);
    }
  }
  mapped_.size = 0;
  if (break_ != first_break_) break_ = kernel(SYS_brk, first_break_);
  // A saved page is restored after every case, even if only one case wrote to it. Protecting all
  // pages again now and then drops those that are rarely written.
  if (++restores_ % 512 == 0) protect();
}

Word Memory::change(Word call, const std::array<Word, 6>& arguments) {
  const auto [address, length, third, fourth, fifth, sixth] = arguments;
  if (call == SYS_brk) {
    require(address == 0 || address >= first_break_, kChangesOldMemory);
    return break_ = kernel(SYS_brk, address);
  }
  if (call == SYS_mmap) return map(arguments);

  const Word size = whole_pages(length);
  Range* const own = find(mapped_, address, size);
  require(own != nullptr && (call != SYS_mremap || (fourth & MREMAP_FIXED) == 0) &&
              (call != SYS_munmap || find(reserved_, address, size) == nullptr),
          kChangesOldMemory);
  const Word result = kernel(call, address, length, third, fourth, fifth, sixth);
  if (result < 0) return result;
  const bool moved = call == SYS_munmap || call == SYS_mremap;
  if (moved && own->end - own->start == size) *own = mapped_.items[--mapped_.size];
  if (call == SYS_mremap) mapped_.add({result, result + whole_pages(third), 0});
  return result;
}

Word Memory::map(const std::array<Word, 6>& arguments) {
  const auto [address, length, protection, flags, file, offset] = arguments;
  const Word size = whole_pages(length);
  const bool replaces = (flags & MAP_FIXED) != 0;
  const bool in_own = replaces && find(mapped_, address, size) != nullptr;
  require(!replaces || in_own || find(reserved_, address, size) != nullptr, kChangesOldMemory);
  const Word result = kernel(SYS_mmap, address, length, protection, flags, file, offset);
  if (result >= 0 && !in_own) mapped_.add({result, result + size, 0});
  return result;
}

Memory::Range* Memory::find(Ranges& ranges, Word from, Word size) {
  for (Range& range : ranges) {
    if (range.holds(from, size)) return &range;
  }
  return nullptr;
}

}  // namespace jugbase::driver
