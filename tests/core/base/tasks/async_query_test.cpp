#include "core/base/tasks/async_query.h"

#include <gmock/gmock.h>

#include <thread>

namespace scarp::test {
namespace {

TEST(Latest, GivesUpAnEarlierQuestionAndAnswersEachOnlyOnce) {
    std::atomic<int> runs = 0;
    const auto twice = [&](int question, Progress& progress) {
        ++runs;
        while (question == 1 && !progress.cancelled) {
            std::this_thread::yield();
        }
        return 2 * question;
    };
    Latest<int, int> latest;
    EXPECT_EQ(latest.ask(1, twice), nullptr);
    while (latest.ask(4, twice) == nullptr) {
        std::this_thread::yield();
    }
    EXPECT_EQ(*latest.ask(4, twice), 8);
    EXPECT_FALSE(latest.isWorking());
    EXPECT_EQ(runs, 2);
}

} // namespace

} // namespace scarp::test
