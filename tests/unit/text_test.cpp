#include <rapidcheck.h>

#include "puzzle/case_reader.hpp"
#include "puzzle/judge_text.hpp"
#include "support.hpp"
#include "support/quote.hpp"

namespace jugbase {
namespace {

using namespace std::literals;
using testing::HasSubstr;

std::vector<Input> parse(const Problem& problem, std::string_view text,
                         std::size_t piece = 1 << 16) {
  std::vector<Input> inputs;
  read_cases({problem}, text_from(text, piece), [&](std::span<const Case> cases) {
    std::ranges::transform(cases, std::back_inserter(inputs), &Case::input);
  });
  return inputs;
}

TEST(Cases, AreReadAsPeopleSaveAndTypeThem) {
  const std::vector<Input> clean{{7, 4, 3}, {10, 1, 9}};
  for (const auto text :
       {"7 4 3\n10 1 9\n0 0 0\n"sv, "7 4 3\n10 1 9"sv, "7 4 3\r\n10 1 9\r\n"sv, "7 4 3\r10 1 9\r"sv,
        "\uFEFF7\t4\t3\n\n\n 010  1 +9 \n"sv, "S,N,M\n7,4,3\n,,\n\"10\";\"1\";\"9\"\n"sv,
        "Sample Input\n\n7\u00A04\u00A03\n10\u30001\uFF0C9\n"sv, "7 4 3 10 1 9 0 0 0"sv,
        "7\n4\n3\n10\n1\n9\n0\n0\n0\n"sv, "7 4 3\n10 1 9\n0 0 0\nSample Output\n"sv}) {
    EXPECT_EQ(parse(kCola, text), clean) << text;
    EXPECT_EQ(parse(kCola, text, 1), clean) << text;
  }
}

TEST(Cases, OfFillMayHaveTheirCountOrNot) {
  const std::vector<Input> clean{{2, 3, 4, 2}};
  for (const auto text : {"1\n2 3 4 2\n"sv, "2 3 4 2"sv, "1 2 3 4 2"sv, "1\n2\n3\n4\n2\n"sv}) {
    EXPECT_EQ(parse(kFill, text), clean) << text;
  }
  EXPECT_THAT(error_of([] { parse(kFill, "2\n2 3 4 2\n"); }), HasSubstr("its count says 2"));
  EXPECT_THAT(error_of([] { parse(kFill, "0\n2 3 4 2\n"); }), HasSubstr("line 2: there are more"));
}

TEST(Cases, ThatAreMalformedGetTheLineAndTheCause) {
  const std::map<std::string, std::string> messages{
      {"3 5 4\r\n3 5\r\n4 3 5 4\r\n", "line 2: it has 2 numbers, but a pots case is A B C"},
      {"3 5 4\n3\n5\n4\n", "line 2: it has 1 number"},
      {"3\n5 4\n", "line 2: it has 2 numbers, but each line before it has one"},
      {"3\n5\n\n", "line 2: the input ends inside a case"},
      {"3 5 4\nnext\n", "line 2: \"next\" is not a whole number"},
      {"hello\n", "line 1: \"hello\" is not a case"},
      {"3 5 4.0\n", "\"4.0\" is not a whole number"},
      {"3 5 0x4\n", "\"0x4\" is not a whole number"},
      {"3 5 \x1B[2J\n", R"("\x1b[2J" is not)"},
      {"3 5 " + std::string(1000, '9'), "...\" is too large"},
      {"\uFF13 \uFF15 \uFF14\n3 5 4\n", "line 1: \"\uFF13\" has full-width digits"},
      {"\xFF\xFE"
       "3\0 \0"s,
       "line 1: the text is UTF-16: save it as UTF-8"},
      {"\x7F"
       "ELF\0"s,
       "binary data"},
      {std::string(kMaxLineBytes + 1, 'x'), "line 1: it is longer than 16 MB"}};
  for (const auto& entry : messages) {
    EXPECT_THAT(error_of([&] { parse(kPots, entry.first); }), HasSubstr(entry.second));
  }
}

TEST(Cases, MayHaveAHeadingThatKeepsTheOrderOfTheColumns) {
  for (const std::string heading :
       {"potA,potB,target", "A (litres),B (litres),C (goal)", "x y z", "Just a test",
        "first;second;goal", "My pots, a to c, and more, as of today"}) {
    EXPECT_THAT(parse(kPots, heading + "\n3 5 4\n"), testing::ElementsAre(Input{3, 5, 4}))
        << heading;
  }
  for (const std::string heading :
       {"target,potA,potB", "C (goal),A (litres),B (litres)", "C (goal) A (l) B (l)",
        "\uFEFF\"Goal\";\"x\";\"y\"", "pot_b\tpot_a\twanted", "Jug A, Amount, Jug B",
        "target first second", "b a c"}) {
    EXPECT_THAT(error_of([&] { parse(kPots, heading + "\n4 3 5\n"); }), HasSubstr("another order"))
        << heading;
  }
  EXPECT_THAT(error_of([] { parse(kJugs, "B,A,x\n5,3,4"); }), HasSubstr("another order"));
}

TEST(Cases, InUtf16AreNamedHoweverTheyArrive) {
  EXPECT_THAT(error_of([] { parse(kPots, "\xFF\xFEx\n3 5 4\n", 1); }), HasSubstr("is UTF-16"));
}

TEST(Cases, SurviveAnyFramingAndAnySplitting) {
  EXPECT_TRUE(rc::check([] {
    const Problem& problem = *kProblems.at(*rc::gen::inRange<std::size_t>(0, kProblems.size()));
    std::vector<Input> cases(*rc::gen::inRange<std::size_t>(0, 60));
    for (Input& input : cases) {
      for (int& number : std::span(input).first(problem.layout.fields.size())) {
        number =
            *rc::gen::resize(100, rc::gen::inRange(1, *rc::gen::element(10, 101, 10'000, 200'000)));
      }
    }
    RC_ASSERT(parse(problem, framed({problem}, cases), *rc::gen::inRange<std::size_t>(1, 2000)) ==
              cases);
  }));
}

// Text that arrives a byte at a time never takes the fast path.
TEST(Cases, ReadTheSameOnTheFastPathWhateverByteIsChanged) {
  const auto outcome = [](std::string_view text, std::size_t piece) {
    std::vector<Input> inputs;
    const std::string error = error_of([&] { inputs = parse(kPots, text, piece); });
    return std::pair(inputs, error);
  };
  for (const auto lines :
       {"3 45 678\n9012 3 45\n"sv, "3,45,678\r\n9012,3456,7890\r\n"sv, "3;45;6\n"sv,
        "1234\t5678\t9012\r\n"sv, "3 5 4\r"sv, "3\n45\n6\n"sv, "1234\r\n"sv}) {
    std::string clean;
    while (clean.size() < 160) clean += lines;
    for (std::size_t at = 20; at < 90; ++at) {
      for (const char byte : "07 \n\r\t-,/:\xB5"sv) {
        std::string text = clean;
        text[at] = byte;
        ASSERT_EQ(outcome(text, text.size()), outcome(text, 1)) << text;
      }
    }
  }
}

TEST(Quoting, KeepsTextAsText) {
  EXPECT_EQ(printable("可乐 \x1B[0m\xC2\x9B\xFF\n"), R"(可乐 \x1b[0m\xc2\x9b\xff\x0a)");
  EXPECT_EQ(shell_word("a/b-c.cpp"), "a/b-c.cpp");
  EXPECT_EQ(shell_word("it's $(x)"), R"('it'\''s $(x)')");
  EXPECT_EQ(shell_word("a\n'\\"), R"($'a\x0a\'\\')");
  EXPECT_EQ(shell_word(""), "''");
}

}  // namespace
}  // namespace jugbase
