#include "tester/drivers/native/streams.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <ctime>

namespace jugbase::driver {
namespace {

constexpr Word kStreamCopies = 210;  ///< The first of three copies of the standard streams.
constexpr Word kInputFile = 213;     ///< The judge's input file, if it has one.

Word microseconds() {
  timespec now{};
  kernel(SYS_clock_gettime, CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1'000'000 + now.tv_nsec / 1000;
}

/// Replaces the contents of `file` and rewinds it. To save a system call, it is truncated only if
/// the old contents `may_be_longer`.
void refill(Word file, const char* text, Word size, bool may_be_longer) {
  require((size == 0 || kernel(SYS_pwrite64, file, text, size, 0) == size) &&
          (!may_be_longer || kernel(SYS_ftruncate, file, size) == 0) &&
          kernel(SYS_lseek, file, 0, SEEK_SET) == 0);
}

void join(char* name, const char* stem, const char* extension) {
  copy(name, stem, length(stem));
  copy(name + length(stem), extension, length(extension) + 1);
}

}  // namespace

void Streams::take_snapshot() {
  for (Word stream = 0; stream < 3; ++stream) kernel(SYS_dup2, stream, kStreamCopies + stream);
  require(kernel(SYS_fcntl, 3, F_GETFD) < 0, "opens a file before it starts");
  dirty_ = true;
  read_cases();
  if (cases_[0] == '\0') return;
  join(input_name_.data(), cases_.data(), ".in");
  join(output_name_.data(), cases_.data(), ".out");
  const Word file = kernel(SYS_open, input_name_.data(), O_WRONLY | O_CREAT, 0666);
  require(kernel(SYS_dup2, file, kInputFile) == kInputFile);
  kernel(SYS_close, file);
}

void Streams::read_cases() {
  const Word size = kernel(SYS_pread64, kCases, cases_.data(), Word{sizeof(cases_)}, 0);
  require(size > 0);
  next_ = cases_.data() + length(cases_.data()) + 1;
  end_ = cases_.data() + size;
  slice_start_ = case_start_ = microseconds();
}

void Streams::begin_case() {
  if (next_ == end_ || case_start_ - slice_start_ > kSliceMicroseconds) {
    char byte = 0;
    require(kernel(SYS_write, kPauses, &byte, 1) == 1 && kernel(SYS_read, kPauses, &byte, 1) == 1);
    read_cases();
  }
  const Word size = length(next_);
  if (dirty_) {
    for (Word stream = 0; stream < 3; ++stream) kernel(SYS_dup2, kStreamCopies + stream, stream);
    require(kernel(SYS_close_range, 3, kCases - 1, 0) == 0);
  }
  refill(STDIN_FILENO, next_, size, dirty_ || size < input_size_);
  if (input_name_[0] != '\0') refill(kInputFile, next_, size, dirty_ || size < input_size_);
  next_ += size + 1;
  input_size_ = size;
  Gatherer& gatherer = Gatherer::get();
  dirty_ = !gatherer.installed();
  gatherer.size = 0;
  gatherer.room = Gatherer::kCapacity;
}

void Streams::mark_dirty() {
  Gatherer::get().flush();
  dirty_ = true;
}

/// Copies the output of a case to `text`, and returns its size.
Word Streams::take_output(char* text) {
  const Gatherer& gatherer = Gatherer::get();
  if (!dirty_) {
    copy(text, gatherer.bytes.data(), gatherer.size);
    return gatherer.size;
  }
  const Word stream = kStreamCopies + STDOUT_FILENO;
  const Word file = output_name_[0] != '\0' ? kernel(SYS_open, output_name_.data(), O_RDONLY) : -1;
  const Word size = kernel(SYS_pread64, file >= 0 ? file : stream, text, Gatherer::kCapacity, 0);
  require(size >= 0 && size < Gatherer::kCapacity, "prints over 1 MB for a case");
  if (file >= 0) require(kernel(SYS_unlink, output_name_.data()) == 0);
  refill(stream, "", 0, true);
  return size;
}

void Streams::end_case() {
  const Word size = take_output(record_.data() + sizeof(Record));
  const Word errors = kStreamCopies + STDERR_FILENO;
  if (kernel(SYS_lseek, errors, 0, SEEK_END) > 0) refill(errors, "", 0, true);

  const Word now = microseconds();
  const Record record{static_cast<std::uint32_t>(size),
                      static_cast<std::uint32_t>(now - case_start_)};
  copy(record_.data(), &record, sizeof(record));
  const Word bytes = Word{sizeof(Record)} + size;
  require(kernel(SYS_write, kResults, record_.data(), bytes) == bytes);
  case_start_ = now;
}

Word Streams::microseconds_of_case() const { return microseconds() - case_start_; }

bool Streams::may_write(const char* path) const {
  if (starts_with(path, "./")) path += 2;
  const auto is = [path](const char* name) {
    return *name != '\0' && starts_with(path, name) && length(path) == length(name);
  };
  return is(input_name_.data()) || is(output_name_.data()) || is("/dev/null") ||
         is("/dev/stdout") || is("/dev/stderr");
}

}  // namespace jugbase::driver
