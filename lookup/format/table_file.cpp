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
}

void TableFile::check_header() const {
  // A header that is right but for its magic is a damaged table, not a stranger's file.
  Header mended = header_;
  mended.magic = kMagic;
  const bool checksum_holds = header_checksum(mended) == header_.checksum;
  if (header_.magic != kMagic && !checksum_holds) {
    throw error(Kind::foreign, "is not a jugbase table");
  }
  if (file_.size() < sizeof(Header)) throw error(Kind::damaged, "is cut short, inside its header");

  if (header_.version > kFormatVersion) {
    throw error(
        checksum_holds ? Kind::newer : Kind::damaged,
        fmt::format("is {}in table format {}, and this jugbase reads up to format {}: "
                    "upgrade jugbase",
                    checksum_holds ? "" : "damaged, or else ", header_.version, kFormatVersion));
  }
  if (!checksum_holds || header_.magic != kMagic) {
    throw error(Kind::damaged, "is damaged: its header fails its checksum");
  }
  if (file_.size() != header_.file_size) {
    throw error(
        Kind::damaged,
        fmt::format("{}: it has {}, not {}",
                    file_.size() < header_.file_size ? "is cut short" : "has bytes appended",
                    counted(file_.size(), "byte"), grouped(header_.file_size)));
  }
  if (header_.version == 0 || header_.origin > Origin::recorded) {
    throw error(Kind::damaged, "is damaged: its header makes an impossible claim");
  }
}

TableError TableFile::error(Kind kind, std::string_view complaint,
                            std::optional<Remedy> remedy) const {
  return {kind, fmt::format("{} {}", shell_word(path_.native()), complaint), std::move(remedy)};
}

}  // namespace jugbase
