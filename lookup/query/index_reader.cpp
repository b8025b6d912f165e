#include "query/index_reader.hpp"

#include "query/probes.hpp"

namespace jugbase {
namespace {

constexpr std::uint32_t kNoLine = UINT32_MAX;

const Input& input_of(const Case& next) { return next.input; }
const Input& input_of(const Input& input) { return input; }

}  // namespace

IndexReader::IndexReader(const TableFile& file, const Grid& grid)
    : file_(&file),
      layout_(grid.limit()),
      indexing_(grid.indexing()),
      limit_(indexing_ == Indexing::none ? 0 : static_cast<std::uint32_t>(grid.limit())),
      broken_rule_(grid.problem().layout.broken_rule),
      slot_mask_(grid.index_lines() <= kMaxKeptLines ? UINT32_MAX : 0),
      numbers_(slot_mask_ != 0 ? grid.index_lines() : 1, kNoLine),
      slots_(new IndexLine[numbers_.size()]) {
  for (std::uint32_t tag = 1; limit_ > 0 && tag <= IndexEntry::kLastTag; ++tag) {
    std::memcpy(static_cast<void*>(&fits_[tag]), line(tag - 1).payload.data(), sizeof(FitPair));
  }
}

[[gnu::flatten]] std::size_t IndexReader::probe(std::span<const Case> cases, Cell* cells) {
  cases = cases.first(std::min(cases.size(), kBatch));
  return limit_ <= kMaxFloatCapacity ? probe_with<float, kBatch>(cases, cells)
                                     : probe_with<double, kBatch>(cases, cells);
}

[[gnu::flatten]] bool IndexReader::probe(const Input& input, Cell& cell) {
  return probe_with<std::uint32_t, 1>(std::span(&input, 1), &cell) == 1;
}

// Each step is taken for all the cases before the next, so that the processor can overlap them.
template <typename Number, std::size_t Size>
std::size_t IndexReader::probe_with(const auto& cases, Cell* cells) {
  Probes<Size> probes;
  // Copies of members stay in registers, where no store to `probes` can change them.
  const std::uint32_t limit = limit_;
  const auto broken_rule = broken_rule_;
  const IndexLayout layout = layout_;

  std::size_t legal = 0;
  for (const auto& next : cases) {
    const Input& input = input_of(next);
    const auto [small, large] = small_and_large(input);
    const auto target = static_cast<std::uint32_t>(input[2]);
    if (small == 0 || large > limit || target - 1 >= limit) break;
    if (broken_rule != nullptr && !broken_rule(input).empty()) break;
    probes.smalls[legal] = small;
    probes.larges[legal] = large;
    probes.targets[legal++] = target;
  }

  std::array<IndexLayout::Place, Size> places;
  for (std::size_t at = 0; at < legal; ++at) {
    places[at] = layout.place_of(probes.smalls[at], probes.larges[at]);
  }

  // The processor drops requests for memory if too many are open, so they run only a little ahead.
  constexpr std::size_t kAhead = 16;
  const std::size_t to_fetch = slot_mask_ != 0 || Size == 1 ? 0 : legal;
  for (std::size_t at = 0; at < std::min(kAhead, to_fetch); ++at) {
    file_->prefetch(line_offset(places[at].line));
  }
  std::size_t count = 0;
  for (; count < legal; ++count) {
    if (count + kAhead < to_fetch) file_->prefetch(line_offset(places[count + kAhead].line));
    const auto [tag, value] = layout.read(line(places[count].line), places[count].bit);
    if (tag == 0 || value > probes.larges[count]) break;
    probes.tags[count] = tag;
    probes.values[count] = value;
  }
  if (indexing_ == Indexing::one_cell) {
    for (std::size_t at = 0; at < count; ++at) cells[at] = static_cast<Cell>(probes.values[at]) - 1;
  } else {
    probes.template evaluate<Number>(count, fits_.data(), indexing_ == Indexing::both_jugs, cells);
  }
  return count;
}

const IndexLine& IndexReader::line(std::uint32_t number) {
  const std::uint32_t slot = number & slot_mask_;
  if (numbers_[slot] != number) load(number, slot);
  return slots_[slot];
}

[[gnu::noinline]] void IndexReader::load(std::uint32_t number, std::uint32_t slot) {
  numbers_[slot] = kNoLine;
  file_->copy(line_offset(number), std::span<IndexLine, 1>(&slots_[slot], 1));
  if (slots_[slot].checksum != line_checksum(file_->header(), number, slots_[slot])) {
    throw Error("it fails its checksum");
  }
  numbers_[slot] = number;
}

}  // namespace jugbase
