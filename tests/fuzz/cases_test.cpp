#include "tests/fuzz/targets.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

namespace scarp::test {
namespace {

/// The seeds have to be accepted, or the search would never get past the first check. The rest once caused
/// faults.
TEST(Fuzz, SeedsAreAcceptedAndOldFaultsStayFixed) {
    for (const FuzzTarget& target : fuzzTargets()) {
        int seeds = 0;
        for (const auto& entry :
             std::filesystem::directory_iterator(sourceFolder() / "tests/fuzz/cases" / target.name)) {
            const bool isSeed = entry.path().filename().string().starts_with("seed");
            EXPECT_TRUE(target.run(readFile(entry.path()).value()) || !isSeed) << entry.path();
            seeds += isSeed ? 1 : 0;
        }
        EXPECT_GT(seeds, 0) << target.name;
    }
}

} // namespace

} // namespace scarp::test
