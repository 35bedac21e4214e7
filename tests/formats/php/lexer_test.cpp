#include "formats/php/lexer.hpp"

#include <gtest/gtest.h>

namespace tapet::formats {
namespace {

std::string tokens(std::string_view code) {
  std::string joined;
  for (const PhpToken& token : phpTokensOf(code)) {
    joined += token.text + ' ';
  }
  return joined;
}

TEST(PhpLexer, KeepsOnlyTheCode) {
  EXPECT_EQ(tokens("A/**/b // c\n$d->E::f # g\n/*/ h */ 1/2"), "a b $d -> e :: f 1 / 2 ");
  EXPECT_EQ(tokens(R"(a('\\', "\"//", `b`))"), R"(a ( " , " , " ) )");
  EXPECT_EQ(tokens("it's <?php a // b ?> c' <?= d"), "php a = d ");
  EXPECT_EQ(tokens("#[a]\n#\nb"), "[ a ] b ");
}

TEST(PhpLexer, AHeredocEndsOnlyAtItsLabel) {
  EXPECT_TRUE(tokens("<<< 'END'\n ENDING it's\n a END\n  END;b").ends_with("\" ; b "));
}

TEST(PhpLexer, TokensKnowTheirLine) {
  EXPECT_EQ(phpTokensOf("'a\nb' /*\n*/ c").back().line, 3);
}

}  // namespace
}  // namespace tapet::formats
