#pragma once

#include <filesystem>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "jugbase/error.hpp"

namespace jugbase {

/// A table of any problem, mapped for queries. A query gives the table's answer or throws an
/// Error; a damaged file is never a wrong answer or a crash. Open one Table for each thread.
/// It keeps what it has read, in at most 70 MB.
///
/// The first Table installs a SIGBUS handler, to survive a file that is cut short while it is
/// open. Other bus errors go on to the handler that was there before.
class Table {
 public:
  explicit Table(const std::filesystem::path& path);
  Table(Table&& other) noexcept;
  Table& operator=(Table&& other) noexcept;
  ~Table();

  [[nodiscard]] std::string_view problem() const;
  [[nodiscard]] int limit() const;

  /// The numbers of the answer: a count of moves (-1 where there is none), the amounts for
  /// `milk`, the volume and the amount for `fill`, or the distance for `pails`. A recorded `total`
  /// table has no counts, and gives 0 for true. Throws where a recorded program failed.
  std::vector<int> answer(const std::vector<int>& input);
  std::vector<int> answer(std::initializer_list<int> input);

  /// What `jugbase PROBLEM` prints for `input`.
  std::string text(const std::vector<int>& input);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace jugbase
