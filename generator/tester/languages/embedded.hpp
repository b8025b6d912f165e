#pragma once

#include <string_view>

// The files of tester/drivers and tester/callers, which jugbase-gen carries so that it needs no
// others.
namespace jugbase {

/// A shared library. It is empty on processors other than x86-64.
std::string_view native_driver();

// Source code.
std::string_view python_driver();
std::string_view java_driver();
std::string_view java_class_file();
std::string_view c_caller();
std::string_view python_caller();
std::string_view java_caller();
std::string_view javascript_caller();

}  // namespace jugbase
