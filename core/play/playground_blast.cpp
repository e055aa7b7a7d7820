#include "core/level/edit/tint.h"
#include "core/play/contact_limit.h"
#include "core/play/debris_parts.h"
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

} // namespace

void Playground::blast(Circle circle) {
    particles_.flash(circle.center, circle.radius);
    dig(circle, std::clamp(circle.radius / 6, 2.0, 10.0), static_cast<int>(std::min(circle.radius, 60.0)));
    push(circle);
}

void Playground::drill(Circle circle) {
    dig(circle, 0, 6);
}

void Playground::dig(Circle circle, double scorch, int dust) {
    Level level = level_;
    {
        const ScopedTimer timer(profile_, Stage::Edit);
        scarp::blast(level, circle);
        for (int i = 0; i < dust; ++i) {
            const double distance = circle.radius * std::sqrt(particles_.random());
            const Point at = circle.center + rotated({distance, 0}, 360 * particles_.random());
            const auto isDug = [&](const Layer& before, const Layer& after) {
                return materialAt(before.chunks, level.layout, toPixel(at)) &&
                       !materialAt(after.chunks, level.layout, toPixel(at));
            };
            if (!std::ranges::equal(level_.layers, level.layers, std::not_fn(isDug))) {
                particles_.scatter(at, circle.center, 24 * std::sqrt(circle.radius),
                                   shade(level_, {}, rectOf(toPixel(at))).at({}));
            }
        }
        for (std::size_t i = 0; i < level.layers.size() && scorch > 0; ++i) {
            if (level.layers[i].chunks != level_.layers[i].chunks) {
                const double radius = circle.radius + scorch;
                tintTerrain(level, i, Circle{circle.center, radius}, level.layout.bounds(),
                            {rgb(0x1a100a), TintMode::Blend, 0.5, scorch / radius});
            }
        }
    }

    std::vector<Serial> near;
    for (const auto& [serial, body] : world_.bodies()) {
        if (body.debris && length(body.pose().at - circle.center) < circle.radius + body.rigid.radius) {
            near.push_back(serial);
        }
    }
    for (const Serial serial : near) {
        Body* body = world_.find(serial); // the cap on debris may have taken it meanwhile
        const Pose corner = body != nullptr ? body->originPose() : Pose();
        const Circle local = {rotated(circle.center - corner.at, -corner.angle), circle.radius};
        if (const auto fragments = body != nullptr ? shatter(*body->debris, local, scorch) : std::nullopt) {
            const std::string layer = body->object.id;
            const Motion motion = {body->pose().at, body->velocity(), body->rigid.body->GetAngularVelocity()};
            const Serial rootDebrisId = body->rootDebrisId != 0 ? body->rootDebrisId : serial;
            world_.remove(serial);
            for (const Fragment& fragment : *fragments) {
                addDebris(fragment, layer, corner, motion, rootDebrisId);
            }
        }
    }
    sync(std::move(level));
}

/// Nothing gets more momentum than a body as large as the crater would, so boulders only rock.
void Playground::push(Circle circle) {
    const Scale scale = world_.terrain().scale();
    const float heaviest = 3 * scale.toMeters(circle.radius) * scale.toMeters(circle.radius);
    for (const auto& [serial, body] : world_.bodies()) {
        const Point away = body.pose().at - circle.center;
        const double strength = 1 - std::max(length(away) - body.rigid.radius, 0.0) / (2 * circle.radius);
        if (body.moves() && strength > 0) {
            const Point direction = away != Point() ? away / length(away) : Point{0, -1};
            const b2Vec2 change = scale.toMeters(direction * (kick * std::sqrt(circle.radius) * strength));
            body.rigid.body->ApplyLinearImpulseToCenter(
                std::min(body.rigid.body->GetMass(), heaviest) * change, true);
        }
    }
}

/// `from` places what the fragment was part of.
void Playground::addDebris(const Fragment& fragment, const std::string& layer, Pose from,
                           const Motion& motion, Serial rootDebrisId) {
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
    for (const auto& [serial, body] : world_.bodies()) {
        if (body.debris && body.isAwake() && hasTooManyContacts(body, world_.terrain(), World::stepSeconds)) {
            crumble(*body.debris, body.originPose());
            gone.push_back(serial);
        }
    }
    for (const Serial serial : gone) {
        world_.remove(serial);
    }
}

} // namespace scarp
