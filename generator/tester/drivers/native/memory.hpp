#pragma once

#include <array>

#include "tester/drivers/native/kernel.hpp"

namespace jugbase::driver {

/// Restores the whole address space to what it was at the snapshot. Writable memory is made
/// read-only, and the first write to a page saves a copy of it. So restoring costs time only for
/// the pages that the cases write.
class Memory {
 public:
  /// `stack_pointer` is the solution's.
  void take_snapshot(Word stack_pointer);
  void restore();

  /// Saves the page of `address` and makes it writable. Returns false if a write there would fault
  /// in a plain process too.
  bool save_page_of(Word address);

  /// Makes the pages of a buffer writable before a system call fills it. On a protected page, the
  /// call would fail with EFAULT and raise no signal.
  static void touch(Word address, Word size);

  /// Makes one of the calls that change the address space, so that restore() can undo it.
  Word change(Word call, const std::array<Word, 6>& arguments);

 private:
  struct Range {
    Word start;
    Word end;
    Word protection;

    [[nodiscard]] bool holds(Word from, Word size) const {
      return start <= from && from + size <= end;
    }
  };

  struct DirtyPage {
    Word address;
    const char* saved;  ///< Null for a page of zeros.
  };

  template <typename Item, std::size_t Capacity>
  struct List {
    std::size_t size;
    std::array<Item, Capacity> items;

    void add(const Item& item) {
      require(size < Capacity);
      items[size++] = item;
    }
    Item* begin() { return items.data(); }
    Item* end() { return items.data() + size; }
  };
  using Ranges = List<Range, 1024>;

  static constexpr std::size_t kMaxPages = 1 << 17;

  static Range* find(Ranges& ranges, Word from, Word size);
  void read_map();
  void protect();
  Word map(const std::array<Word, 6>& arguments);

  Ranges writable_;  ///< What was writable at the snapshot.
  Ranges reserved_;  ///< What an allocator had set aside at the snapshot, to map later.
  Ranges mapped_;    ///< What the current case has mapped.
  Word first_break_;
  Word break_;
  Word saved_count_;
  int restores_;
  std::array<char, 1 << 17> map_text_;
  List<DirtyPage, kMaxPages> dirty_;
};

}  // namespace jugbase::driver
