#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "puzzle/layout.hpp"

namespace jugbase {

/// A sequence of inputs that is cheap to copy and to slice. It is either a plain list, or whole
/// rows of targets for a function, where one entry stands for all the cases of its row.
class Cases {
 public:
  Cases() = default;
  Cases(std::vector<Input> list) : Cases(std::move(list), 1) {}

  /// Each of `rows` stands for its two capacities with every target from 1 to `row_length`.
  Cases(std::vector<Input> rows, std::size_t row_length)
      : entries_(std::make_shared<const std::vector<Input>>(std::move(rows))),
        row_length_(row_length),
        end_(entries_->size() * row_length) {}

  [[nodiscard]] std::size_t size() const { return end_ - begin_; }
  [[nodiscard]] bool empty() const { return size() == 0; }
  [[nodiscard]] std::size_t row_length() const { return row_length_; }
  [[nodiscard]] bool in_rows() const { return row_length_ > 1 && size() > 1; }

  [[nodiscard]] Input operator[](std::size_t number) const {
    Input input = (*entries_)[(begin_ + number) / row_length_];
    if (row_length_ > 1) input[kTarget] = static_cast<int>((begin_ + number) % row_length_) + 1;
    return input;
  }
  [[nodiscard]] Input back() const { return (*this)[size() - 1]; }

  /// The first `count` cases, or all if there are fewer.
  [[nodiscard]] Cases first(std::size_t count) const {
    Cases part = *this;
    part.end_ = begin_ + std::min(count, size());
    return part;
  }

  /// The cases that are left without the first `count`.
  [[nodiscard]] Cases after(std::size_t count) const {
    Cases part = *this;
    part.begin_ += std::min(count, size());
    return part;
  }

  [[nodiscard]] std::vector<Input> list() const {
    std::vector<Input> inputs(size());
    for (std::size_t number = 0; number < size(); ++number) inputs[number] = (*this)[number];
    return inputs;
  }

  /// Where the target is in an input of a row.
  static constexpr std::size_t kTarget = 2;

 private:
  std::shared_ptr<const std::vector<Input>> entries_;
  std::size_t row_length_ = 1;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
};

}  // namespace jugbase
