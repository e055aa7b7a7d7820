#include "core/level/definitions/sprite_art.h"
#include "core/level/objects/roots.h"
#include "core/play/contact_limit.h"
#include "core/play/debris_parts.h"
#include "core/play/guests.h"
#include "core/play/playground.h"
#include "core/shading/shade.h"
#include "core/sim/blast.h"

#include <box2d/b2_body.h>

// The part of Playground that breaks things.

namespace scarp {
namespace {

/// Pixels a second that a light body gets at the centre of a blast, for each pixel of the radius's square
/// root.
constexpr double kick = 60;

bool wasDugAt(const Level& before, const Level& after, Pixel pixel) {
    for (std::size_t i = 0; i < before.layers.size(); ++i) {
        if (materialAt(before.layers[i].chunks, before.layout, pixel) &&
            !materialAt(after.layers[i].chunks, after.layout, pixel)) {
            return true;
        }
    }
    return false;
}

/// A blast pushes what is within so many of its radii.
constexpr double pushReach = 2;

/// By its centre, or for one that reaches in from further away, by the way to that.
bool isInShelter(Point body, Circle blast, const Mask& shelter) {
    const Point away = body - blast.center;
    const double share = std::min((pushReach * blast.radius - 1) / std::max(length(away), 1.0), 1.0);
    return shelter.contains(toPixel(blast.center + away * share));
}

} // namespace

void Playground::blast(Circle circle) {
    particles_.explode(circle);
    if (const std::optional<int> line = level_.settings.waterLine;
        line && std::abs(circle.center.y - *line) < circle.radius) {
        splash(circle.center.x, 1.5 * circle.radius, kick * std::sqrt(circle.radius));
    }
    const Mask shelter = shelterFrom(level_, circle, pushReach * circle.radius);
    dig(circle, std::clamp(circle.radius / 6, 2.0, 10.0), static_cast<int>(std::min(circle.radius, 60.0)),
        shelter);
    push(circle, shelter);
    explosives_.lightWithin(world_, circle,
                            [&](const Body& body) { return isInShelter(body.pose().at, circle, shelter); });
}

void Playground::drill(Circle circle) {
    if (dig(circle, 0, 6, shelterFrom(level_, circle, pushReach * circle.radius))) {
        particles_.grind(circle);
    }
}

bool Playground::dig(Circle circle, double scorch, int dust, const Mask& shelter) {
    Level level;
    bool isDusty = false;
    {
        const ScopedTimer timer(profile_, Stage::Edit);
        level = withCrater(level_, {circle}, scorch);
        isDusty = throwDust(level, circle, dust);
    }
    if (onCrater && level != level_) {
        onCrater(circle, scorch);
    }
    shatterDebris(circle, scorch, shelter);
    sync(std::move(level));
    return isDusty;
}

/// Tries `count` places in the circle, and throws a chip from each that `dug` has lost.
bool Playground::throwDust(const Level& dug, Circle circle, int count) {
    std::vector<Point> places;
    Point lean;
    for (int i = 0; i < count; ++i) {
        const double distance = circle.radius * std::sqrt(particles_.random());
        const Point away = rotated({distance, 0}, 360 * particles_.random());
        if (wasDugAt(level_, dug, toPixel(circle.center + away))) {
            places.push_back(circle.center + away);
            lean = lean + away;
        }
    }
    constexpr std::size_t chipsToACloud = 6;
    for (std::size_t i = 0; i < places.size(); ++i) {
        // From the side that has the ground, so that they fly out of the crater.
        const Point origin = circle.center + lean * (2.5 / static_cast<double>(places.size()));
        const Color color = shade(level_, {}, rectOf(toPixel(places[i]))).at({});
        particles_.scatter(places[i], origin, 30 * std::sqrt(circle.radius), color);
        if (i % chipsToACloud == 0) {
            particles_.raiseDust(places[i], origin, circle.radius, color);
        }
    }
    return !places.empty();
}

/// Each goes in a few shreds of its own colours.
void Playground::shredUprooted(const Level& before) {
    constexpr int tries = 10;
    for (const std::size_t index : findNewlyUprooted(before, level_)) {
        const Object& object = level_.objects[index];
        if (!object.sprite || !object.visible) {
            continue;
        }
        const SpriteFrame frame = framesOf(level_, *object.sprite).front();
        const SpritePlace place = placeOfSprite(object, frame.size());
        for (int i = 0; i < tries; ++i) {
            const Point at = place.at({particles_.random(), particles_.random()});
            if (const Color color = colorAt(frame, place, at).value_or(Color()); color.a > 127) {
                particles_.scatter(at, object.center(), 60, color);
            }
        }
    }
}

void Playground::shatterDebris(Circle circle, double scorch, const Mask& shelter) {
    std::vector<Serial> near;
    for (const Body* body : world_.movers()) {
        if (body->debris && length(body->pose().at - circle.center) < circle.radius + body->rigid.radius &&
            !isInShelter(body->pose().at, circle, shelter)) {
            near.push_back(body->serial);
        }
    }
    for (const Serial serial : near) {
        const Body* body = world_.find(serial);
        if (body == nullptr) {
            continue; // the cap on debris has taken it meanwhile
        }
        const Pose corner = body->originPose();
        const Circle local = {rotated(circle.center - corner.at, -corner.angle), circle.radius};
        const std::optional<std::vector<Fragment>> fragments = shatter(*body->debris, local, scorch);
        if (!fragments) {
            continue;
        }
        const std::string layer = body->object.id;
        const Motion motion = {body->pose().at, body->velocity(), body->angularVelocity()};
        const Serial rootDebrisId = body->rootDebrisId != 0 ? body->rootDebrisId : serial;
        world_.remove(serial);
        for (const Fragment& fragment : *fragments) {
            addDebris(fragment, layer, corner, motion, serial, rootDebrisId);
        }
    }
}

/// Nothing gets more momentum than a body as large as the crater would, so boulders only rock.
void Playground::push(Circle circle, const Mask& shelter) {
    const Scale scale = world_.terrain().scale();
    const float heaviest = 3 * scale.toMeters(circle.radius) * scale.toMeters(circle.radius);
    const auto pushBody = [&](b2Body& body, double radius) {
        const Point center = scale.toPixels(body.GetWorldCenter());
        const Point away = center - circle.center;
        const double strength = 1 - std::max(length(away) - radius, 0.0) / (pushReach * circle.radius);
        if (strength > 0 && !isInShelter(center, circle, shelter)) {
            const Point direction = away != Point() ? away / length(away) : Point{0, -1};
            const b2Vec2 change = scale.toMeters(direction * (kick * std::sqrt(circle.radius) * strength));
            body.ApplyLinearImpulseToCenter(std::min(body.GetMass(), heaviest) * change, true);
        }
    };
    for (const Body* body : world_.movers()) {
        if (body->moves()) {
            pushBody(*body->rigid.body, body->rigid.radius);
        }
    }
    for (b2Body* guest : world_.movingGuests()) {
        pushBody(*guest, radiusOf(*guest) * scale.pixelsPerMeter);
    }
}

void Playground::push(Circle circle) {
    push(circle, shelterFrom(level_, circle, pushReach * circle.radius));
}

/// `from` places what the fragment was part of, which is the debris `parent`, or for 0 the level.
void Playground::addDebris(const Fragment& fragment, const std::string& layer, Pose from,
                           const Motion& motion, Serial parent, Serial rootDebrisId) {
    const Pose corner = {from.at + rotated(toPoint(fragment.corner), from.angle), from.angle};
    const std::vector<RigidPart> parts =
        fragment.debris.pixels >= Debris::minPixels ? partsOf(fragment.debris) : std::vector<RigidPart>();
    if (parts.empty()) {
        crumble(fragment.debris, corner);
        return;
    }
    keepFewerThan(Body::Role::Debris, maxDebris);
    const Scale scale = world_.terrain().scale();
    b2BodyDef definition;
    definition.type = b2_dynamicBody;
    definition.position = scale.toMeters(corner.at);
    definition.angle = toRadians(corner.angle);
    definition.angularVelocity = motion.angularVelocity;
    Body body = {0, Body::Role::Debris, {}, fragment.debris, rootDebrisId};
    body.object.id = layer;
    const Body& added = world_.add(std::move(body), definition, parts);
    const Point arm = added.pose().at - motion.center;
    added.rigid.body->SetLinearVelocity(
        scale.toMeters(motion.velocity + Point{-arm.y, arm.x} * motion.angularVelocity));
    joints_.handOver(level_, parent, fragment, added);
}

void Playground::crumble(const Debris& debris, Pose corner) {
    const Image& art = *debris.art;
    const int spacing = std::max(static_cast<int>(std::sqrt(static_cast<double>(debris.pixels) / 40)), 2);
    forEachIn(Sampling{spacing}.texelsOver(art.bounds()), [&](Pixel place) {
        const Pixel pixel = {place.x * spacing, place.y * spacing};
        if (art.at(pixel).a > 0) {
            const Point at = corner.at + rotated(toPoint(pixel), corner.angle);
            particles_.scatter(at, at, 40, art.at(pixel));
        }
    });
}

void Playground::crumbleStallingDebris() {
    std::vector<Serial> gone;
    for (const Body* body : world_.movers()) {
        if (body->debris && body->isAwake() &&
            hasTooManyContacts(*body, world_.terrain(), World::stepSeconds)) {
            crumble(*body->debris, body->originPose());
            gone.push_back(body->serial);
        }
    }
    for (const Serial serial : gone) {
        world_.remove(serial);
    }
}

} // namespace scarp
