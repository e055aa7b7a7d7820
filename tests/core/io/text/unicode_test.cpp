#include "core/io/text/unicode.h"

#include <gtest/gtest.h>

namespace scarp::test {
namespace {

TEST(Unicode, Utf16IsReadInEitherByteOrderWithOrWithoutAMark) {
    using namespace std::string_literals;
    for (const std::string& bytes : {"\xff\xfe{\0\x16\x04"s, "{\0\x16\x04"s, "\xfe\xff\0{\x04\x16"s,
                                     "\0{\x04\x16"s, "\xef\xbb\xbf{Ж"s}) {
        EXPECT_EQ(decodeText(bytes).value(), "{Ж");
    }
}

TEST(Unicode, HalfOfASurrogatePairIsRefusedWithItsLine) {
    using namespace std::string_literals;
    EXPECT_EQ(decodeText("\xfe\xff\0\n\xd8\x3d"s).error().message,
              "line 2: not valid UTF-16: half of a surrogate pair");
}

TEST(Unicode, TextIsNeverCutInsideACharacter) {
    EXPECT_EQ(truncateUtf8("aЖ😁", 7), "aЖ😁");
    EXPECT_EQ(truncateUtf8("aЖ😁", 6), "aЖ");
    EXPECT_EQ(truncateUtf8("aЖ😁", 2), "a");
}

} // namespace
} // namespace scarp::test
