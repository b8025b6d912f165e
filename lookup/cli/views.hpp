#pragma once

#include <functional>

#include "puzzle/problem.hpp"

// The ways to show an answer. Each appends the text of one case.
namespace jugbase::cli {

using View = std::function<void(const Input&, const Answer&, std::string& text)>;

View judge_view(const Task& task);
View summary_view(const Task& task);
View explain_view(const Task& task);
View json_view(const Task& task, bool with_routes);

}  // namespace jugbase::cli
