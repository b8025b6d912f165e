#include <fcntl.h>
#include <sys/mman.h>
#include <zstd.h>

#include <csetjmp>
#include <csignal>
#include <cstring>

#include "query/verify.hpp"
#include "support.hpp"
#include "support/files.hpp"

namespace jugbase {
namespace {

using testing::HasSubstr;

/// Damages a `pots` table of three blocks.
class Corruption : public WithTables {
 protected:
  static constexpr int kLimit = 23;

  void SetUp() override {
    whole_ = contents(build(kPots, kLimit));
    const RowFiller solve = solvers_for(kPots).back().make(kPots);
    for (std::uint64_t row = 0; row < kPots.layout.row_count(kLimit); ++row) {
      const Capacities capacities = kPots.layout.capacities_of(row);
      solve(capacities, rows_.emplace_back(kPots.layout.width(capacities)));
    }
  }

  [[nodiscard]] const std::string& whole() const { return whole_; }

  template <typename Value>
  [[nodiscard]] Value at(std::size_t offset) const {
    Value value;
    std::memcpy(&value, &whole_[offset], sizeof(value));
    return value;
  }

  template <typename Value>
  static void put(std::string& bytes, std::size_t offset, const Value& value) {
    std::memcpy(&bytes[offset], &value, sizeof(value));
  }

  static Offset directory_offset(std::uint64_t block) {
    return Grid(kPots, kLimit, Origin::solver).directory_offset(block);
  }

  [[nodiscard]] Offset block_end(std::uint64_t block) const {
    return at<Offset>(directory_offset(block));
  }

  /// `bytes` under a header that `change` has edited, with valid checksums there and in the index.
  [[nodiscard]] std::string resealed(std::string bytes,
                                     const std::function<void(Header&)>& change) const {
    auto header = at<Header>(0);
    header.file_size = bytes.size();
    change(header);
    header.checksum = header_checksum(header);
    put(bytes, 0, header);
    for (std::uint32_t number = 0; line_offset(number) < directory_offset(0); ++number) {
      IndexLine line{};
      std::memcpy(&line, &bytes[line_offset(number)], sizeof(line));
      line.checksum = line_checksum(header, number, line);
      put(bytes, line_offset(number), line);
    }
    return bytes;
  }

  TableReader open(const std::string& bytes) {
    std::filesystem::remove(path_);
    write_file(path_, bytes);
    return TableReader(path_);
  }

  /// How many rows are read. Each must be right.
  std::size_t readable_rows(TableReader& table) const {
    std::size_t count = 0;
    for (std::uint64_t row = 0; row < rows_.size(); ++row) {
      try {
        EXPECT_TRUE(std::ranges::equal(table.row(row), rows_[row])) << "row " << row;
        Input input = kPots.layout.capacities_of(row);
        input[2] = 1;
        EXPECT_EQ(table.answer(input)[0], rows_[row][0]) << "row " << row;
        ++count;
      } catch (const TableError&) {
        row |= kRowsPerBlock - 1;  // The rest of the block fails the same check.
      }
    }
    return count;
  }

  /// Whether the damage is reported as such.
  bool caught(const std::string& bytes) {
    try {
      TableReader table = open(bytes);
      return readable_rows(table) < rows_.size() && !find_damage(table).empty();
    } catch (const TableError& error) {
      return error.kind() == TableError::Kind::damaged;
    }
  }

 private:
  std::string whole_;
  std::vector<std::vector<Cell>> rows_;
  std::filesystem::path path_ = new_path();
};

TEST_F(Corruption, IsNotFoundInAWholeTable) {
  TableReader table = open(whole());
  EXPECT_EQ(readable_rows(table), kLimit * kLimit);
  EXPECT_THAT(find_damage(table), testing::IsEmpty());
}

TEST_F(Corruption, OfAnyBitIsCaught) {
  for (std::size_t bit = 0; bit < 8 * whole().size(); ++bit) {
    std::string bytes = whole();
    bytes[bit / 8] = static_cast<char>(bytes[bit / 8] ^ (1 << bit % 8));
    ASSERT_TRUE(caught(bytes)) << "bit " << bit;
  }
}

TEST_F(Corruption, ByACutAtAnyLengthIsCaught) {
  for (std::size_t size = 0; size < whole().size(); ++size) {
    ASSERT_TRUE(caught(whole().substr(0, size))) << "size " << size;
  }
}

TEST_F(Corruption, ByAppendedBytesIsCaught) { EXPECT_TRUE(caught(whole() + '\0')); }

TEST_F(Corruption, BySwappedBlocksIsCaughtAndSparesTheOthers) {
  const Offset start = directory_offset(3);
  std::string bytes = whole();
  std::rotate(&bytes[start], &bytes[block_end(0)], &bytes[block_end(1)]);
  EXPECT_TRUE(caught(bytes));

  put(bytes, directory_offset(0), start + block_end(1) - block_end(0));
  TableReader table = open(bytes);
  EXPECT_EQ(readable_rows(table), kLimit * kLimit - 512);
  const std::vector<Damage> damage = find_damage(table);
  ASSERT_EQ(damage.size(), 1);
  EXPECT_EQ(std::pair(damage[0].first_row, damage[0].last_row), std::pair(0UL, 511UL));
}

TEST_F(Corruption, BySwappedLinesOfTheIndexIsCaught) {
  std::string bytes = whole();
  const std::uint32_t first = IndexEntry::kLastTag;
  std::rotate(&bytes[line_offset(first)], &bytes[line_offset(first + 1)],
              &bytes[line_offset(first + 2)]);
  EXPECT_TRUE(caught(bytes));
}

TEST_F(Corruption, ByASealedIndexThatDisagreesWithTheBlocksIsFoundByVerify) {
  for (std::uint32_t line = 0; line_offset(line) < directory_offset(0); ++line) {
    std::string bytes = whole();
    bytes[line_offset(line) + 8] ^= 1;
    TableReader table = open(resealed(bytes, [](Header&) {}));
    const std::vector<Damage> damage = find_damage(table);
    ASSERT_EQ(damage.size(), 1);
    EXPECT_THAT(damage[0].cause, HasSubstr("in its index: it disagrees with the blocks"));
  }
}

// Only the answers tell these two tables apart, so the blocks of one pass as those of the other.
TEST_F(Corruption, ByATwinWrittenOverTheMappingIsAnErrorOfTheIndex) {
  TableReader table = open(whole());
  write_file(table.file().path(), contents(build(kPots, kLimit, {{{1, 1, 1}, 9}})));
  EXPECT_THAT(error_of([&] { table.answer({3, 5, 4}); }), HasSubstr("is damaged in its index"));
}

TEST_F(Corruption, OfTheHashAloneIsCaught) {
  TableReader table = open(resealed(whole(), [](Header& header) { ++header.hash; }));
  EXPECT_EQ(find_damage(table).size(), 1);
}

TEST_F(Corruption, ByHugeClaimsInASealedHeaderIsRefusedOnOpening) {
  for (const std::uint64_t limit : {0UL, 10'000UL, 1UL << 31, (1UL << 63) + kLimit, ~0UL}) {
    const std::string bytes = resealed(whole(), [&](Header& header) {
      header.limit = limit;
      header.rows = limit * limit;
    });
    EXPECT_THAT(error_of([&] { open(bytes); }), HasSubstr("impossible")) << limit;
  }
}

TEST_F(Corruption, ByAHugeClaimInASealedBlockIsRefused) {
  using namespace std::literals;
  const auto frame = "\x28\xB5\x2F\xFD\xE0\0\0\0\0\0\x01\0\0\x01\0\0"sv;
  ASSERT_EQ(ZSTD_getFrameContentSize(frame.data(), frame.size()), 1UL << 40);
  std::string bytes = whole().substr(0, block_end(1) + sizeof(Checksum)) + std::string(frame);
  put(bytes, block_end(1), block_checksum(at<Header>(0), 2, frame));
  put(bytes, directory_offset(2), bytes.size());
  TableReader table = open(resealed(bytes, [](Header&) {}));
  EXPECT_THAT(error_of([&] { table.row(512); }), HasSubstr("claims an impossible size"));
}

TEST_F(Corruption, IsToldApartFromANewerOrForeignFile) {
  EXPECT_THAT(error_of([&] { open(resealed(whole(), [](Header& header) { ++header.version; })); }),
              HasSubstr("is in table format 4, and this jugbase reads up to format 3: upgrade"));
  EXPECT_THAT(error_of([&] { open(std::string(1000, 'x')); }), HasSubstr("not a jugbase table"));
}

TEST_F(Corruption, ByTruncationWhileMappedIsAnError) {
  TableReader table = open(whole());
  std::filesystem::resize_file(table.file().path(), 0);
  EXPECT_EQ(readable_rows(table), 0);
  EXPECT_THAT(error_of([&] { table.row(0); }), HasSubstr("cut short while it was open"));
  EXPECT_THAT(error_of([&] { table.answer({3, 5, 4}); }), HasSubstr("index: the file was cut"));
}

TEST_F(Corruption, ByAnotherTableWrittenOverTheMappingIsAnError) {
  TableReader table = open(whole());
  write_file(table.file().path(), contents(build(kJugs, 35)));
  EXPECT_EQ(readable_rows(table), 0);
}

TEST_F(Corruption, ByTruncationIsStillCaughtAfterABusErrorOfTheHostProgram) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");  // The host's handler must come first.
  const auto host = [this] {
    static void* volatile address = nullptr;
    static sigjmp_buf escape;
    struct sigaction action {};
    action.sa_flags = SA_SIGINFO;
    action.sa_sigaction = [](int, siginfo_t* fault, void*) {
      address = fault->si_addr;
      siglongjmp(escape, 1);
    };
    ::sigaction(SIGBUS, &action, nullptr);
    TableReader table = open(whole());
    const Descriptor file = Descriptor::open(table.file().path(), O_RDONLY);
    void* const own = ::mmap(nullptr, 1, PROT_READ, MAP_PRIVATE, file.get(), 0);
    std::filesystem::resize_file(table.file().path(), 0);
    if (sigsetjmp(escape, 1) == 0) std::_Exit(*static_cast<volatile char*>(own));
    const bool passed = std::exchange(address, nullptr) == own && readable_rows(table) == 0;
    std::filesystem::remove_all(table.file().path().parent_path());
    std::_Exit(passed && address == nullptr ? 7 : 1);
  };
  EXPECT_EXIT(host(), testing::ExitedWithCode(7), "");
}

}  // namespace
}  // namespace jugbase
