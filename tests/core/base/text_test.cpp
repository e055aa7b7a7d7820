#include "core/base/text.h"

#include <gmock/gmock.h>

#include <array>

namespace scarp::test {
namespace {

TEST(Text, SuggestsANameForASlipButNotForAnotherWord) {
    constexpr std::array<std::string_view, 3> known = {"angle", "color", "friction"};
    EXPECT_EQ(suggestName("angel", known), R"(did you mean "angle"?)");
    EXPECT_EQ(suggestName("kolor", known), R"(did you mean "color"?)");
    EXPECT_EQ(suggestName("phriction", known), R"(did you mean "friction"?)");
    EXPECT_EQ(suggestName("range", known), "choose from angle, color, friction");
}

} // namespace

} // namespace scarp::test
