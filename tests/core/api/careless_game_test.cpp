// A game that does whatever it likes, wherever it likes. Most of what could go wrong only shows under ASan.

#include "core/level/edit/edit.h"
#include "tests/core/api/callbacks.h"
#include "tests/support/game.h"
#include "tests/support/tiles.h"

#include <gmock/gmock.h>

#include <set>

namespace scarp::test {
namespace {

/// What has set a callback off.
enum class Occasion : std::uint8_t { Step, DestroyBody, Search, Update, Destructor };

using Meddlings = std::set<std::pair<Occasion, Callback>>;

class CarelessGame {
public:
    CarelessGame(int seed, Meddlings& meddlings) : dice_(seed), meddlings_(meddlings) {
        for (int i = 0; i < 3; ++i) {
            Level level = i == 0 ? tileLevel(".....;.....;../#.;#####", 16, 32)
                                 : newLevel({60 + 20 * i, 70, 32}).value();
            editTerrain(level, 0, Rectangle{{0, 44}, 100, 26}, Ink::fill(0));
            dice_.edit(level);
            level.settings.colliders = colliderKinds[dice_.integer(0, 3)];
            level.settings.borders = dice_.chance(0.7) ? Borders::Closed : Borders::Open;
            level.layers.back().filter.oneWay = dice_.chance(0.3);
            saved_.push_back(terrainOf(level));
        }
        terrain_ = std::make_unique<Terrain>(saved_[0]);
        callbacks_.handle = [this](Callback kind, b2Fixture* fixture, b2Contact* contact) {
            meddle(kind, fixture, contact);
        };
        callbacks_.listenTo(*world_);
        replaceGround();
    }

    ~CarelessGame() {
        if (dice_.chance(0.5)) {
            world_.reset();
        }
        mischief_ = 0;
        destroyGround();
    }

    void playFrame() {
        mischief_ = 6;
        while (balls_.size() < 6) {
            balls_.push_back(addBall(*world_, somewhere()));
        }
        during(Occasion::Step, [&] { world_->Step(1.0F / 60, 4, 2); });
        mischief_ = 6;
        switch (dice_.integer(0, 5)) {
        case 0:
            during(Occasion::DestroyBody, [&] { world_->DestroyBody(balls_.front()); });
            balls_.erase(balls_.begin());
            break;
        case 1: during(Occasion::Search, [&] { world_->QueryAABB(&callbacks_, {{0, 0}, {2, 2}}); }); break;
        case 2: during(Occasion::Search, [&] { world_->RayCast(&callbacks_, {0.1F, -1}, {2, 5}); }); break;
        case 3: during(Occasion::Search, [&] { world_->DebugDraw(); }); break;
        default: doSomething();
        }
        mischief_ = 6;
        update();
    }

    /// Once it stops meddling, all that it has must be what a new game would have.
    void check() {
        mischief_ = 0;
        if (!ground_) {
            replaceGround();
        }
        ASSERT_TRUE(ground_->update());
        const FixtureList fixtures = fixturesIn(*world_, *ground_);
        ASSERT_EQ(fixtures, fixturesFor(*terrain_));
        std::size_t all = 0;
        for (b2Body* body = world_->GetBodyList(); body != nullptr; body = body->GetNext()) {
            for (b2Fixture* fixture = body->GetFixtureList(); fixture != nullptr;
                 fixture = fixture->GetNext()) {
                ++all;
            }
        }
        ASSERT_EQ(all, fixtures.size() + balls_.size());
        game_.sync(*terrain_);
        ASSERT_TRUE(game_ == Game::of(*terrain_));
    }

private:
    void during(Occasion occasion, const std::function<void()>& action) {
        const Occasion outer = std::exchange(occasion_, occasion);
        action();
        occasion_ = outer;
    }

    Point somewhere() { return dice_.point({0, 0, terrain_->width(), terrain_->height()}); }

    void meddle(Callback kind, b2Fixture* fixture, b2Contact* contact) {
        const Box2DTerrain* asked = dying_ != nullptr ? dying_ : ground_.get();
        if (asked != nullptr && fixture != nullptr && asked->substanceOf(fixture)) {
            EXPECT_TRUE(asked->owns(fixture));
        }
        if (asked != nullptr && contact != nullptr && asked->passesThrough(contact) &&
            kind == Callback::PreSolve) {
            contact->SetEnabled(false);
        }
        if (mischief_ > 0 && dice_.chance(kind == Callback::End ? 0.9 : 0.2)) {
            --mischief_;
            meddlings_.insert({occasion_, kind});
            doSomething();
            if (ground_) {
                EXPECT_FALSE(ground_->update());
            }
        }
    }

    void doSomething() {
        const auto [x, y] = somewhere();
        Terrain& saved = saved_[dice_.integer(0, 2)];
        switch (dice_.integer(0, 19)) {
        case 0: saved = *terrain_; break;
        case 1: *terrain_ = saved; break;
        case 2: std::swap(*terrain_, saved); break;
        case 3: std::swap(saved, *terrain_); break;
        case 4: swap(*terrain_, saved); break;
        case 5: terrain_ = std::make_unique<Terrain>(std::move(*terrain_)); break;
        case 6: game_.syncShapes(*terrain_); break;
        case 7: destroyGround(); break;
        case 8: replaceGround(); break;
        case 9:
            terrain_ = std::make_unique<Terrain>(saved);
            game_ = {};
            replaceGround();
            break;
        case 10:
        case 11:
        case 12:
        case 13: terrain_->fill({x, y}, dice_.real(2, 25), {0, dice_.integer(0, 2)}); break;
        default: terrain_->carve({x, y}, dice_.real(2, 25));
        }
    }

    void update() {
        if (ground_) {
            during(Occasion::Update, [&] { ground_->update(); });
        }
    }

    void destroyGround() {
        if (ground_) {
            const Box2DTerrain* outer = std::exchange(dying_, ground_.get());
            during(Occasion::Destructor, [&] { ground_.reset(); });
            dying_ = outer;
        }
    }

    void replaceGround() {
        while (ground_) { // its destructor's callbacks may make another
            destroyGround();
        }
        const int mischief = std::exchange(mischief_, 0); // they could not reach the new one yet
        ground_ = std::make_unique<Box2DTerrain>(*world_, *terrain_);
        mischief_ = mischief;
    }

    Dice dice_;
    Meddlings& meddlings_;
    Occasion occasion_ = Occasion::Update;
    int mischief_ = 0; // how many more callbacks may meddle
    Callbacks callbacks_;
    std::unique_ptr<b2World> world_ = std::make_unique<b2World>(b2Vec2(0, 10));
    std::vector<b2Body*> balls_;
    std::vector<Terrain> saved_;
    std::unique_ptr<Terrain> terrain_;
    std::unique_ptr<Box2DTerrain> ground_;
    const Box2DTerrain* dying_ = nullptr;
    Game game_;
};

TEST(CarelessGame, EndsUpWithTheGroundOfItsTerrain) {
    Meddlings meddlings;
    for (int seed = 0; seed < 24; ++seed) {
        CarelessGame game(seed, meddlings);
        for (int frame = 1; frame <= 60; ++frame) {
            game.playFrame();
            if (frame % 12 == 0) {
                ASSERT_NO_FATAL_FAILURE(game.check()) << "seed " << seed << ", frame " << frame;
            }
        }
    }
    using enum Callback;
    using enum Occasion;
    const Meddlings all = {{Step, Begin},     {Step, End},        {Step, PreSolve},       {Step, PostSolve},
                           {Step, Filter},    {DestroyBody, End}, {DestroyBody, Goodbye}, {Search, Query},
                           {Search, Ray},     {Search, Draw},     {Update, End},          {Update, Filter},
                           {Update, Goodbye}, {Destructor, End},  {Destructor, Goodbye}};
    EXPECT_EQ(meddlings, all);
}

} // namespace
} // namespace scarp::test
