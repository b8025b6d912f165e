#include "format/table_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/quantity.hpp"
#include "support/quote.hpp"

namespace jugbase {

using Kind = TableError::Kind;

TableFile::TableFile(std::filesystem::path path) : path_(std::move(path)), file_(path_) {
  const std::size_t present = std::min<std::uint64_t>(file_.size(), sizeof(Header));
  copy(0, std::as_writable_bytes(std::span(&header_, 1)).first(present));
  check_header();
  seed_ = table_seed(header_);
}

void TableFile::check_header() const {
  // A header that is right but for its magic is a damaged table, not a stranger's file.
  Header mended = header_;
  mended.magic = kMagic;
  const bool sealed = header_checksum(mended) == header_.checksum;
  if (header_.magic != kMagic && !sealed) throw error(Kind::foreign, "is not a jugbase table");
  if (file_.size() < sizeof(Header)) throw error(Kind::damaged, "is cut short, inside its header");

  if (header_.version > kFormatVersion) {
    throw error(sealed ? Kind::newer : Kind::damaged,
                fmt::format("is {}in table format {}, and this jugbase reads up to format {}: "
                            "upgrade jugbase",
                            sealed ? "" : "damaged, or else ", header_.version, kFormatVersion));
  }
  if (!sealed || header_.magic != kMagic) {
    throw error(Kind::damaged, "is damaged: its header fails its checksum");
  }
  if (file_.size() != header_.file_size) {
    throw error(
        Kind::damaged,
        fmt::format("{}: it has {}, not {}",
                    file_.size() < header_.file_size ? "is cut short" : "has bytes appended",
                    counted(file_.size(), "byte"), grouped(header_.file_size)));
  }
  if (header_.version == 0 || header_.origin > Origin::recorded ||
      index_offset(block_count(header_.rows)) > file_.size()) {
    throw error(Kind::damaged, "is damaged: its header makes an impossible claim");
  }
}

std::string_view TableFile::frame(std::uint64_t block, std::size_t max_size) {
  const std::uint64_t blocks = block_count(header_.rows);
  const Offset start = block == 0 ? index_offset(blocks) : word_at(index_offset(block - 1));
  const Offset end = word_at(index_offset(block));
  if (start > end || end > file_.size() || (block + 1 == blocks && end != file_.size()) ||
      end - start < sizeof(Checksum) || end - start - sizeof(Checksum) > max_size) {
    throw Error("the index gives it an impossible place");
  }
  frame_.resize(end - start - sizeof(Checksum));
  copy(start + sizeof(Checksum), std::as_writable_bytes(std::span(frame_)));
  if (block_checksum(seed_, block, frame_) != word_at(start)) throw Error("it fails its checksum");
  return frame_;
}

TableError TableFile::error(Kind kind, std::string_view complaint,
                            std::optional<Remedy> remedy) const {
  return {kind, fmt::format("{} {}", shell_word(path_.native()), complaint), std::move(remedy)};
}

void TableFile::copy(Offset offset, std::span<std::byte> into) {
  if (!file_.copy(offset, into)) throw Error("the file was cut short while it was open");
}

std::uint64_t TableFile::word_at(Offset offset) {
  std::uint64_t word = 0;
  copy(offset, std::as_writable_bytes(std::span(&word, 1)));
  return word;
}

}  // namespace jugbase
