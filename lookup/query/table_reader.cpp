#include "query/table_reader.hpp"

#include <fmt/core.h>

#include "support/quote.hpp"

namespace jugbase {
namespace {

const Problem& problem_of(const TableFile& file) {
  const Header& header = file.header();
  const std::optional<Task> task = find_task(header.problem.view());
  if (!task) {
    throw file.error(TableError::Kind::newer,
                     fmt::format("is for the problem {}, which this jugbase does not "
                                 "know: upgrade jugbase",
                                 excerpt(header.problem.view())));
  }
  const Problem& problem = task->problem;
  if (header.limit < 1 || header.limit > static_cast<std::uint64_t>(problem.layout.ceiling) ||
      header.rows != problem.layout.row_count(header.limit)) {
    throw file.error(TableError::Kind::damaged, "is damaged: its header claims an impossible size");
  }
  return problem;
}

}  // namespace

TableReader::TableReader(TableFile file)
    : file_(std::move(file)), problem_(&problem_of(file_)), decoder_(*problem_, limit()) {}

Row TableReader::row(std::uint64_t number) {
  const std::uint64_t block = number / kRowsPerBlock;
  const std::uint64_t first = block * kRowsPerBlock;
  try {
    if (!decoder_.holds(number)) {
      decoder_.load(file_.frame(block, decoder_.max_frame_size()), first,
                    std::min(kRowsPerBlock, header().rows - first));
    }
    return decoder_.row(number);
  } catch (const Error& cause) {
    throw damaged(block, cause);
  }
}

std::string_view TableReader::frame(std::uint64_t block) {
  try {
    return file_.frame(block, decoder_.max_frame_size());
  } catch (const Error& cause) {
    throw damaged(block, cause);
  }
}

std::optional<Remedy> TableReader::build(int limit, const std::filesystem::path& output) const {
  if (recorded()) return std::nullopt;
  return Remedy{std::string(problem_->name), limit, output};
}

void TableReader::refuse(const Input& input) const {
  problem_->require_legal(input);
  throw file_.error(
      TableError::Kind::too_small,
      fmt::format("has limit {}, and {} is beyond it", limit(), problem_->text(input)),
      build(std::max(problem_->extent(input), problem_->judges[0].limit),
            found_ ? "" : file_.path()));
}

TableError TableReader::damaged(std::uint64_t block, const Error& cause) const {
  return file_.error(TableError::Kind::damaged,
                     fmt::format("is damaged in block {}: {}", block, cause.what()),
                     build(limit(), file_.path()));
}

}  // namespace jugbase
