#pragma once

#include <box2d/box2d.h>

#include <functional>

namespace scarp::test {

enum class Callback : std::uint8_t { Begin, End, PreSolve, PostSolve, Filter, Goodbye, Query, Ray, Draw };

/// Sends all of Box2D's callbacks to one function, with a fixture and a contact where there are any.
class Callbacks final : public b2ContactListener,
                        public b2ContactFilter,
                        public b2DestructionListener,
                        public b2QueryCallback,
                        public b2RayCastCallback,
                        public b2Draw {
public:
    std::function<void(Callback, b2Fixture*, b2Contact*)> handle = [](Callback, b2Fixture*, b2Contact*) {};

    void listenTo(b2World& world) {
        world.SetContactListener(this);
        world.SetContactFilter(this);
        world.SetDestructionListener(this);
        world.SetDebugDraw(this);
        SetFlags(e_shapeBit);
    }

private:
    static b2Fixture* staticOneOf(b2Fixture* a, b2Fixture* b) {
        return a->GetBody()->GetType() == b2_staticBody ? a : b;
    }
    void pass(Callback kind, b2Contact* contact) const {
        handle(kind, staticOneOf(contact->GetFixtureA(), contact->GetFixtureB()), contact);
    }

    void BeginContact(b2Contact* contact) override { pass(Callback::Begin, contact); }
    void EndContact(b2Contact* contact) override { pass(Callback::End, contact); }
    void PreSolve(b2Contact* contact, const b2Manifold*) override { pass(Callback::PreSolve, contact); }
    void PostSolve(b2Contact* contact, const b2ContactImpulse*) override {
        pass(Callback::PostSolve, contact);
    }
    bool ShouldCollide(b2Fixture* a, b2Fixture* b) override {
        handle(Callback::Filter, staticOneOf(a, b), nullptr);
        return b2ContactFilter::ShouldCollide(a, b);
    }
    void SayGoodbye(b2Joint*) override { handle(Callback::Goodbye, nullptr, nullptr); }
    void SayGoodbye(b2Fixture* fixture) override { handle(Callback::Goodbye, fixture, nullptr); }
    bool ReportFixture(b2Fixture* fixture) override {
        handle(Callback::Query, fixture, nullptr);
        return true;
    }
    float ReportFixture(b2Fixture* fixture, const b2Vec2&, const b2Vec2&, float) override {
        handle(Callback::Ray, fixture, nullptr);
        return 1;
    }
    void DrawSegment(const b2Vec2&, const b2Vec2&, const b2Color&) override {
        handle(Callback::Draw, nullptr, nullptr);
    }
    void DrawSolidPolygon(const b2Vec2*, int32, const b2Color&) override {
        handle(Callback::Draw, nullptr, nullptr);
    }
    void DrawPolygon(const b2Vec2*, int32, const b2Color&) override {}
    void DrawCircle(const b2Vec2&, float, const b2Color&) override {}
    void DrawSolidCircle(const b2Vec2&, float, const b2Vec2&, const b2Color&) override {}
    void DrawTransform(const b2Transform&) override {}
    void DrawPoint(const b2Vec2&, float, const b2Color&) override {}
};

} // namespace scarp::test
