#include "core/api/core/facts.h"

#include "core/api/core/default_floats.h"
#include "core/api/core/snapshot.h"
#include "core/io/json/property_json.h"
#include "core/level/definitions/auto_tile.h"
#include "core/level/definitions/enumeration.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/sprite_art.h"
#include "core/level/machines/joint_def.h"
#include "core/level/objects/references.h"
#include "core/sdf/hull.h"
#include "core/sim/character.h"

#include <cmath>

namespace scarp {
namespace {

int asIndex(std::optional<std::size_t> index) {
    return index ? static_cast<int>(*index) : -1;
}

template <class List, class Value, class Part = std::identity>
int placeIn(const List& list, const Value& value, Part part = {}) {
    const auto found = std::ranges::find(list, value, part);
    return found != list.end() ? static_cast<int>(found - list.begin()) : -1;
}

FieldKind kindOf(PropertyType type) {
    switch (type) {
    case PropertyType::Bool: return FieldKind::Bool;
    case PropertyType::Integer: return FieldKind::Integer;
    case PropertyType::Number: return FieldKind::Number;
    case PropertyType::Rgb: return FieldKind::Rgb;
    case PropertyType::Choice:
    case PropertyType::SharedEnum: return FieldKind::Choice;
    case PropertyType::File: return FieldKind::File;
    case PropertyType::Position: return FieldKind::Position;
    case PropertyType::Reference: return FieldKind::ObjectReference;
    case PropertyType::PathReference: return FieldKind::PathReference;
    default: return FieldKind::Text;
    }
}

int indexNamedBy(const Level& level, const Property& property, const std::string& text) {
    switch (property.valueType()) {
    case PropertyType::Reference: return asIndex(indexOfObject(level, text));
    case PropertyType::PathReference: return asIndex(indexOfPath(level, text));
    default: return placeIn(choicesOf(level, property), text);
    }
}

FieldValue asFieldValue(const Level& level, const Property& property, const PropertyValue& value) {
    FieldValue result;
    if (const auto* flag = std::get_if<bool>(&value)) {
        result.flag = *flag;
    } else if (const auto* number = std::get_if<double>(&value)) {
        result.number = *number;
    } else if (const auto* color = std::get_if<Color>(&value)) {
        result.color = toPublic(*color);
    } else if (const auto* point = std::get_if<Point>(&value)) {
        result.point = toPublic(*point);
    } else if (const auto* target = std::get_if<ForeignReference>(&value)) {
        result.level = target->level;
        result.text = target->object;
    } else {
        result.text = std::get<std::string>(value);
        result.index = indexNamedBy(level, property, result.text);
    }
    return result;
}

Fields asFields(const Level& level, const Properties& properties) {
    Fields fields;
    for (const Property& property : properties) {
        fields.push_back(
            {property.name, kindOf(property.valueType()), property.isList(), property.enumId, {}});
        for (const PropertyValue& value : property.values()) {
            fields.back().values.push_back(asFieldValue(level, property, value));
        }
    }
    return fields;
}

/// Adds its picture to `facts`, unless that is there.
SpriteInfo spriteOf(const Level& level, const Object& object, TerrainFacts& facts) {
    const Sprite& sprite = *object.sprite;
    const std::vector<SpriteFrame> frames = framesOf(level, sprite);
    const std::shared_ptr<const Image>& picture = frames.front().picture;
    SpriteInfo info = {placeIn(facts.pictures, picture),
                       {},
                       toPublic(sprite.pivot),
                       toPublic(drawnScaleOf(object)),
                       sprite.opacity};
    if (info.image < 0) {
        info.image = static_cast<int>(facts.images.size());
        const bool isTileset = sprite.image.empty();
        facts.images.push_back({isTileset ? sprite.tileset : sprite.image, isTileset, picture->width,
                                picture->height, &picture->pixels.front().r});
        facts.pictures.push_back(picture);
    }
    for (const SpriteFrame& frame : frames) {
        info.frames.push_back({toPublic(frame.area), frame.millis});
    }
    return info;
}

/// Adds its path's track to `facts`, unless that is there.
MotionInfo motionOf(const Level& level, const Kinematics& how, TerrainFacts& facts) {
    const int path = asIndex(indexOfPath(level, how.path));
    if (path >= 0) {
        facts.tracks.try_emplace(path, level.paths[path]);
    }
    return {path,
            how.speed,
            std::string(nameOf(how.travel)),
            std::string(nameOf(how.stops)),
            how.pause,
            std::string(nameOf(how.easing)),
            how.spin,
            how.running};
}

BehaviourInfo behaviourOf(const Level& level, const Object& object) {
    const Behaviour& behaviour = object.behaviour;
    const PlayRole role = roleOf(object);
    BehaviourInfo info;
    info.kind = nameOf(behaviourFor(role));
    if (role == PlayRole::Explosive) {
        info.blastRadius = behaviour.blastRadius;
        info.impactSpeed = behaviour.impactSpeed;
        info.fuse = behaviour.fuse;
    }
    if (role == PlayRole::Switch) {
        info.switchMode = nameOf(behaviour.switchMode);
        for (const std::string& id : behaviour.targets) {
            if (const std::optional<std::size_t> target = indexOfObject(level, id)) {
                info.targetObjects.push_back(asIndex(target));
            } else if (const std::optional<std::size_t> joint = indexOfJoint(level, id)) {
                info.targetJoints.push_back(asIndex(joint));
            }
        }
    }
    if (role == PlayRole::Switch || isGoal(object)) {
        info.triggeredBy = asIndex(indexOfObject(level, behaviour.triggeredBy));
    }
    return info;
}

JointDefInfo infoOf(const JointDef& def) {
    return {std::string(nameOf(def.type)),
            toPublic(def.localAnchorA),
            toPublic(def.localAnchorB),
            def.collideConnected,
            toPublic(def.localAxisA),
            def.referenceAngle,
            def.enableLimit,
            def.lower,
            def.upper,
            def.enableMotor,
            def.motorSpeed,
            def.maxMotorForce,
            def.frequencyHz,
            def.dampingRatio,
            def.length,
            def.minLength,
            def.maxLength,
            toPublic(def.groundAnchorA),
            toPublic(def.groundAnchorB),
            def.lengthA,
            def.lengthB,
            def.ratio};
}

JointInfo infoOf(const Level& level, const Joint& joint, const JointEnds& ends) {
    JointInfo info = {.id = joint.id,
                      .name = joint.name,
                      .type = std::string(nameOf(joint.type)),
                      .a = asIndex(indexOfObject(level, joint.a)),
                      .b = asIndex(indexOfObject(level, joint.b)),
                      .layer = placeIn(level.layers, joint.layer, &Layer::id),
                      .from = toPublic(ends.onA),
                      .at = toPublic(ends.onB),
                      .breakForce = joint.breakForce,
                      .clearance = clearanceOf(joint, ends),
                      .color = toPublic(joint.color),
                      .visible = joint.visible,
                      .defs = {},
                      .properties = asText(joint.properties),
                      .fields = asFields(level, joint.properties)};
    for (const JointDef& def : jointDefsOf(joint, ends, level.settings.pixelsPerMeter)) {
        info.defs.push_back(infoOf(def));
    }
    return info;
}

ObjectInfo infoOf(const Level& level, const Object& object, const Hull& hull, TerrainFacts& facts) {
    ObjectInfo info = {.id = object.id,
                       .name = object.name,
                       .kind = std::string(nameOf(object.kind)),
                       .body = std::string(nameOf(object.body)),
                       .center = toPublic(object.center()),
                       .angle = object.angle,
                       .radius = hull.radius,
                       .pieces = {},
                       .properties = asText(object.properties),
                       .color = toPublic(object.color),
                       .velocity = toPublic(object.velocity),
                       .density = object.density,
                       .friction = object.friction,
                       .restitution = object.restitution,
                       .fixedRotation = object.fixedRotation,
                       .bullet = object.bullet,
                       .fieldOfView = object.lens.fieldOfView,
                       .range = object.lens.range};
    for (const std::vector<Point>& polygon : hull.polygons) {
        info.pieces.push_back(allToPublic(polygon));
    }
    info.type = object.type;
    info.layer = placeIn(level.layers, object.layer, &Layer::id);
    info.group = object.group;
    info.visible = object.visible;
    info.rooted = object.rooted;
    info.fields = asFields(level, object.properties);
    if (object.sprite) {
        info.sprite = spriteOf(level, object, facts);
    }
    if (object.hasBody() && object.body == BodyType::Kinematic) {
        info.motion = motionOf(level, object.kinematics, facts);
    }
    info.behaviour = behaviourOf(level, object);
    info.size = toPublic(boxOf(object.shape).size());
    if (const Lens& lens = object.lens; object.kind == ObjectKind::Camera) {
        info.camera = {
            info.center, object.angle,    lens.fieldOfView,   std::min(lens.rays, limits::imageSide),
            lens.range,  lens.fogDensity, toPublic(lens.fog), toPublic(lens.background)};
    }
    if (const Light& light = object.light; object.kind == ObjectKind::Light) {
        info.light = {light.strength, light.range, light.softness, light.cone, light.shadows};
    }
    if (object.kind == ObjectKind::Spawn) {
        const CharacterSettings settings = spelledOut(object.character, boxOf(object.shape).height);
        info.character = {settings.runSpeed, settings.jumpHeight, settings.airControl};
    }
    return info;
}

/// Those that name what is not there, as they may in a file that was merged by lines.
void dropDanglingJoints(Level& level) {
    for (std::size_t i = level.joints.size(); i-- > 0;) {
        if (!endsOf(level, level.joints[i])) {
            level.joints.erase(i);
        }
    }
}

PathInfo infoOf(const Level& level, const LevelPath& path) {
    const std::vector<Point> line = lineOf(path);
    PathInfo info;
    info.id = path.id;
    info.name = path.name;
    info.points = allToPublic(path.points);
    info.loop = path.loop;
    info.smooth = path.smooth;
    info.line = allToPublic(line);
    info.distances.push_back(0);
    for (std::size_t i = 1; i < line.size(); ++i) {
        info.distances.push_back(info.distances.back() + length(line[i] - line[i - 1]));
    }
    info.color = toPublic(path.color);
    info.group = path.group;
    info.visible = path.visible;
    info.properties = asText(path.properties);
    info.fields = asFields(level, path.properties);
    return info;
}

} // namespace

PropertyMap asText(const Properties& properties) {
    PropertyMap texts;
    for (const Property& property : properties) {
        texts.emplace(property.name,
                      property.isList() ? formatLine(valueToJson(property)) : formatValue(property.value));
    }
    return texts;
}

TerrainFacts factsOf(Level level) {
    dropDanglingJoints(level);
    TerrainFacts facts;
    for (const Material& material : *level.materials) {
        facts.materials.push_back({material.id, material.friction, material.restitution, material.hardness,
                                   material.indestructible, material.density, toPublic(material.color),
                                   material.name, material.trim, toPublic(material.trimColor), material.glow,
                                   material.glowRange, material.bevel});
    }
    for (const Layer& layer : level.layers) {
        facts.layers.push_back(
            {layer.id, layer.solid, layer.filter.oneWay, layer.filter.category.bits, layer.filter.mask.bits,
             layer.visible, layer.opacity, toPublic(layer.solid ? Point{1, 1} : layer.parallax),
             asText(layer.properties), layer.destructible, layer.hasTiles() ? layer.cell : 0});
        facts.layers.back().fields = asFields(level, layer.properties);
        facts.layers.back().name = layer.name;
    }
    for (const Tileset& tileset : tilesetsOf(level)) {
        const Image& sheet = *tileset.picture;
        facts.tilesets.push_back(
            {tileset.id, {tileset.id, true, sheet.width, sheet.height, &sheet.pixels.front().r}, {}});
        for (int tile = 0; tile < tileset.count(); ++tile) {
            facts.tilesets.back().tiles.push_back(toPublic(tileset.areaOf(tile)));
        }
    }
    for (const AutoTile& autoTile : autoTilesOf(level)) {
        if (autoTile.isTerrain()) {
            facts.terrains.push_back(autoTile.id);
        }
    }
    for (const ObjectType& type : typesOf(level)) {
        Object instance = instanceOf(type, {});
        instance.id = type.id;
        instance.name = type.name;
        facts.types.push_back(infoOf(level, instance, hullOf(instance), facts));
    }
    for (const Hull& hull : hullsOf(level.objects)) {
        facts.objects.push_back(infoOf(level, level.objects[facts.objects.size()], hull, facts));
    }
    for (const LevelPath& path : level.paths) {
        facts.paths.push_back(infoOf(level, path));
    }
    for (const Joint& joint : level.joints) {
        facts.joints.push_back(infoOf(level, joint, *endsOf(level, joint)));
    }
    facts.properties = asText(level.settings.properties);
    facts.fields = asFields(level, level.settings.properties);
    return facts;
}

const Field* findField(const Fields& fields, std::string_view name) noexcept {
    const int place = placeIn(fields, name, &Field::name);
    return place >= 0 ? &fields[place] : nullptr;
}

int SpriteInfo::frameAt(double seconds) const noexcept {
    const DefaultFloats floats;
    double total = 0;
    for (const FrameInfo& frame : frames) {
        total += frame.millis;
    }
    double left = std::fmod(std::round(seconds * 1000), total); // NaN if either is of no use
    for (int place = 0; place < std::ssize(frames) && left >= 0; ++place) {
        left -= frames[place].millis;
        if (left < 0) {
            return place;
        }
    }
    return 0;
}

Vec2 PathInfo::pointAt(double distance) const noexcept {
    const DefaultFloats floats;
    if (line.empty() || line.size() != distances.size()) {
        return {};
    }
    const double total = distances.back();
    if (!std::isfinite(distance) || total == 0) {
        return line.front();
    }
    const double along = loop ? distance - std::floor(distance / total) * total : distance;
    const std::size_t next = std::ranges::upper_bound(distances, along) - distances.begin();
    if (next == 0 || next == line.size()) {
        return next == 0 ? line.front() : line.back();
    }
    const double share = (along - distances[next - 1]) / (distances[next] - distances[next - 1]);
    return {std::lerp(line[next - 1].x, line[next].x, share),
            std::lerp(line[next - 1].y, line[next].y, share)};
}

} // namespace scarp
