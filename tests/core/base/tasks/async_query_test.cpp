#include "core/base/tasks/async_query.h"

#include <gmock/gmock.h>

#include <thread>

namespace scarp::test {
namespace {

TEST(AsyncQuery, GivesUpAnEarlierQuestionAndAnswersEachOnlyOnce) {
    std::atomic<int> runs = 0;
    const auto twice = [&](int question, Progress& progress) {
        ++runs;
        while (question == 1 && !progress.cancelled) {
            std::this_thread::yield();
        }
        return 2 * question;
    };
    AsyncQuery<int, int> query;
    EXPECT_EQ(query.ask(1, twice), nullptr);
    while (query.ask(4, twice) == nullptr) {
        std::this_thread::yield();
    }
    EXPECT_EQ(*query.ask(4, twice), 8);
    EXPECT_FALSE(query.isWorking());
    EXPECT_EQ(runs, 2);
}

} // namespace

} // namespace scarp::test
