#include "core/play/parts/touching_pairs.h"

#include <box2d/box2d.h>

#include <unordered_set>

namespace scarp {
namespace {

/// So many contacts between two things are all kept.
constexpr std::size_t fewContacts = 16;

/// More are sorted by the direction in which they push, and by their lever about the centre of mass.
constexpr int pushDirections = 8;
constexpr int pushLevers = 8;

/// A body that has so many contacts with others of its size is tangled up in them, as rings are that start in
/// one place. It takes no more, since they would not free it.
constexpr std::size_t tangledContacts = 64;

int jobOf(const Touch& touch, const Body& body) {
    const b2Vec2 center = body.rigid.body->GetPosition();
    const double turns = std::atan2(touch.normal.y, touch.normal.x) / (2 * std::numbers::pi);
    const double lever =
        cross(touch.point - Point{center.x, center.y}, touch.normal) / body.scale.toMeters(body.rigid.radius);
    const int direction = static_cast<int>(std::lround((turns + 1) * pushDirections)) % pushDirections;
    return direction * pushLevers +
           std::clamp(static_cast<int>((lever + 1) / 2 * pushLevers), 0, pushLevers - 1);
}

class PairSearch {
public:
    PairSearch(b2World& world, const TerrainPhysics& terrain, Bodies& bodies)
        : world_(world), terrain_(terrain), bodies_(bodies) {}

    ContactChanges run(std::span<Body* const> movers) {
        for (Body* body : movers) {
            if (body->moves() && body->isAwake() && body->rigid.body->IsEnabled()) {
                searchRound(*body);
            }
        }
        for (b2Contact* contact = world_.GetContactList(); contact != nullptr; contact = contact->GetNext()) {
            const b2Fixture& a = *contact->GetFixtureA();
            const b2Fixture& b = *contact->GetFixtureB();
            const bool searched =
                (isLazyFixture(a) || isLazyFixture(b)) && (isAwakeMover(a) || isAwakeMover(b));
            if (searched && !kept_.contains(contact)) {
                changes_.ended.push_back(contact);
            }
        }
        return std::move(changes_);
    }

private:
    static bool isAwakeMover(const b2Fixture& fixture) {
        return fixture.GetBody()->GetType() == b2_dynamicBody && fixture.GetBody()->IsAwake();
    }

    void searchRound(Body& body) {
        b2Body& rigid = *body.rigid.body;
        findFixtures(world_, body.parts.boundsAt(rigid.GetTransform()), near_);
        std::erase_if(near_, [&](b2Fixture* fixture) {
            return fixture->GetBody() == &rigid || (!body.parts.isLazy() && !isLazyFixture(*fixture)) ||
                   !filtersAllow(*rigid.GetFixtureList(), *fixture);
        });
        for (Body* other : moversAmong(near_, bodies_)) {
            // If both are awake, the older one sees to it.
            if (!other->isAwake() || body.serial < other->serial) {
                searchBetween(body, *other);
            }
        }
        std::map<Serial, std::vector<PartPair>> byOwner;
        for (b2Fixture* fixture : near_) {
            if (fixture->GetBody()->GetType() != b2_dynamicBody) {
                addPairsWithFixture(body, *fixture, byOwner);
            }
        }
        for (auto& [owner, pairs] : byOwner) {
            want(std::move(pairs));
        }
    }

    void searchBetween(Body& body, Body& other) {
        const bool bothLazy = body.parts.isLazy() && other.parts.isLazy();
        const bool alike = bothLazy && body.rigid.radius < 2 * other.rigid.radius &&
                           other.rigid.radius < 2 * body.rigid.radius;
        if (!alike) {
            want(pairsWithMover(body, other));
        } else if (std::max(contactsWithPeers_[body.serial], contactsWithPeers_[other.serial]) <
                   tangledContacts) {
            const std::size_t count = want(pairsWithMover(body, other));
            contactsWithPeers_[body.serial] += count;
            contactsWithPeers_[other.serial] += count;
        }
    }

    std::vector<PartPair> pairsWithMover(Body& body, Body& other) {
        const b2Transform place = b2MulT(body.rigid.body->GetTransform(), other.rigid.body->GetTransform());
        body.parts.tree().findPairs(other.parts.tree(), place, nearPairs_);
        std::vector<PartPair> pairs;
        for (const auto& [part, otherPart] : nearPairs_) {
            PartPair pair = {&body, part, &other, otherPart, other.parts.findFixture(otherPart)};
            if (touches(pair, other.parts.shape(otherPart), *other.rigid.body,
                        other.parts.isSensor(otherPart))) {
                pairs.push_back(pair);
            }
        }
        return pairs;
    }

    /// Each layer and each object has a list of its own, so that none loses its events to another.
    void addPairsWithFixture(Body& body, b2Fixture& fixture,
                             std::map<Serial, std::vector<PartPair>>& byOwner) {
        const b2Transform place = b2MulT(body.rigid.body->GetTransform(), fixture.GetBody()->GetTransform());
        body.parts.tree().findNear(localBounds(*fixture.GetShape()), place, 0, nearParts_);
        for (const int part : nearParts_) {
            PartPair pair = {.body = &body, .part = part, .otherFixture = &fixture};
            if (touches(pair, *fixture.GetShape(), *fixture.GetBody(), fixture.IsSensor())) {
                const std::optional<Surface> surface = terrain_.surfaceOf(fixture);
                byOwner[surface ? serialOfLayer(terrain_.solidLayerOf(*surface)) : serialOf(fixture)]
                    .push_back(pair);
            }
        }
    }

    /// Fills in the pair's `touch`.
    static bool touches(PartPair& pair, const b2Shape& other, const b2Body& otherBody, bool otherIsSensor) {
        const b2Shape& shape = pair.body->parts.shape(pair.part);
        const b2Transform& place = pair.body->rigid.body->GetTransform();
        if (otherIsSensor || pair.body->parts.isSensor(pair.part)) {
            return b2TestOverlap(&shape, 0, &other, 0, place, otherBody.GetTransform());
        }
        pair.touch = findTouch(shape, place, other, otherBody.GetTransform());
        return pair.touch.has_value();
    }

    /// Takes the pairs of one body with one other thing, and returns how many it keeps.
    std::size_t want(std::vector<PartPair> pairs) {
        for (PartPair& pair : pairs) {
            pair.contact = findContact(pair);
        }
        if (pairs.size() > fewContacts) {
            pairs = onePerJob(pairs);
        }
        for (const PartPair& pair : pairs) {
            if (pair.contact != nullptr) {
                kept_.insert(pair.contact);
            } else {
                changes_.begun.push_back(pair);
            }
        }
        return pairs.size();
    }

    static b2Contact* findContact(const PartPair& pair) {
        const b2Fixture* own = pair.body->parts.findFixture(pair.part);
        if (own == nullptr || pair.otherFixture == nullptr) {
            return nullptr;
        }
        for (b2ContactEdge* edge = pair.body->rigid.body->GetContactList(); edge != nullptr;
             edge = edge->next) {
            const b2Fixture* a = edge->contact->GetFixtureA();
            const b2Fixture* b = edge->contact->GetFixtureB();
            if ((a == own && b == pair.otherFixture) || (b == own && a == pair.otherFixture)) {
                return edge->contact;
            }
        }
        return nullptr;
    }

    [[nodiscard]] std::vector<PartPair> onePerJob(std::span<const PartPair> pairs) const {
        // Levers are those of the smaller body, which would wobble if it were held in one place.
        const Body* smaller = pairs[0].body;
        if (const Body* other = pairs[0].otherBody;
            other != nullptr && other->rigid.radius < smaller->rigid.radius) {
            smaller = other;
        }
        constexpr int sensing = pushDirections * pushLevers; // the one job of all sensors
        std::array<const PartPair*, sensing + 1> best = {};
        for (const PartPair& pair : pairs) {
            const PartPair*& holder = best[pair.touch ? jobOf(*pair.touch, *smaller) : sensing];
            if (holder == nullptr || meritOf(pair) > meritOf(*holder)) {
                holder = &pair;
            }
        }
        std::vector<PartPair> kept;
        for (const PartPair* pair : best) {
            if (pair != nullptr) {
                kept.push_back(*pair);
            }
        }
        return kept;
    }

    /// The deepest matters most, but not in one-way ground, which lets go of what is deep in it. A contact
    /// that is there already has an edge, since changing it would lose its impulses and keep the body awake.
    [[nodiscard]] double meritOf(const PartPair& pair) const {
        const bool oneWay = pair.otherBody == nullptr && terrain_.isOneWay(*pair.otherFixture);
        const double depth = pair.touch ? pair.touch->depth : 0;
        return (oneWay ? -depth : depth) + (pair.contact != nullptr ? 2 * b2_linearSlop : 0);
    }

    b2World& world_;
    const TerrainPhysics& terrain_;
    Bodies& bodies_;
    ContactChanges changes_;
    std::unordered_set<const b2Contact*> kept_;
    std::map<Serial, std::size_t> contactsWithPeers_;
    std::vector<b2Fixture*> near_;
    std::vector<int> nearParts_;
    std::vector<std::pair<int, int>> nearPairs_;
};

} // namespace

ContactChanges findContactChanges(b2World& world, const TerrainPhysics& terrain, Bodies& bodies,
                                  std::span<Body* const> movers) {
    return PairSearch(world, terrain, bodies).run(movers);
}

} // namespace scarp
