#include "core/base/text.h"
#include "core/formats/common/draft/level_draft.h"
#include "core/level/definitions/enumeration.h"

#include <utility>

namespace scarp {
namespace {

Rectangle atLeastAPixel(Rectangle box) {
    const Point size = {std::clamp<double>(box.width, 1, limits::levelSide),
                        std::clamp<double>(box.height, 1, limits::levelSide)};
    return {box.center() - size / 2, size.x, size.y};
}

/// It looks like the first. Its fields are the properties that all have, and their defaults the commonest
/// values.
ObjectType typeOfInstances(const std::vector<const Object*>& instances) {
    const Object& first = *instances.front();
    ObjectType type = {first.type, first.type, newObject(first.kind)};
    Object& defaults = type.defaults;
    defaults.shape = movedBy(first.shape, first.center() * -1);
    defaults.color = first.color;
    defaults.body = first.body;
    defaults.behaviour = first.behaviour;
    forgetLinks(defaults, [](const std::string&) { return true; });
    defaults.light = first.light;
    defaults.sprite = first.sprite;
    for (const Property& property : first.properties) {
        std::map<std::string, std::pair<int, const Property*>> counts;
        const auto hasIt = [&](const Object* object) {
            const Property* own = propertyNamed(object->properties, property.name);
            if (own == nullptr || !haveSameType(*own, property)) {
                return false;
            }
            ++counts.try_emplace(formatValue(own->value), 0, own).first->second.first;
            return true;
        };
        if (std::ranges::all_of(instances, hasIt)) {
            Property field = *std::ranges::max_element(counts, {}, [](const auto& entry) {
                                  return entry.second.first;
                              })->second.second;
            const bool isLocal = field.valueType() == PropertyType::Reference ||
                                 field.valueType() == PropertyType::PathReference;
            defaults.properties.push_back(std::move(field));
            if (isLocal) {
                defaults.properties.back().value = std::string();
                defaults.properties.back().items.clear();
            }
        }
    }
    return type;
}

} // namespace

Result<> LevelDraft::addObject(Object object, int spawnScore) {
    if (objects_.size() == limits::objects) {
        return fail("it has more than the limit of {} objects", withCommas(limits::objects));
    }
    if (object.name.empty()) {
        object.name = object.id;
    }
    Result<ObjectShape> shape = object.shape;
    if (const auto* polygon = std::get_if<Polygon>(&object.shape)) {
        shape = cleanPolygon(*polygon);
    }
    if (const Result<> valid = shape.and_then(checkExtent); !valid) {
        shape = atLeastAPixel(boxOf(object.shape));
        if (!checkExtent(*shape)) {
            addOmission(fmt::format("\"{}\": {}", object.name, valid.error().message));
            return {};
        }
        addOmission(
            fmt::format("the shape of \"{}\", which is a box now: {}", object.name, valid.error().message));
    }
    object.shape = std::move(*shape);
    object.angle = std::fmod(object.angle, 360);
    objects_.push_back(std::move(object));
    spawnScores_.push_back(spawnScore);
    return {};
}

std::string LevelDraft::addPath(LevelPath path) {
    if (const Result<> sound = checkPathPoints(path.points); !sound || paths_.size() == limits::paths) {
        addOmission(fmt::format("the path \"{}\": {}", path.name,
                                sound ? "there are too many" : sound.error().message));
        return "";
    }
    path.id = pathIds_.take(path.id);
    return paths_.emplace_back(std::move(path)).id;
}

void LevelDraft::addType(ObjectType type) {
    if (type.id.empty() || typeNamed(level, type.id) != nullptr) {
        return;
    }
    if (const Result<> sound =
            checkExtent(type.defaults.shape).and_then([&] { return checkType(level, type); });
        !sound || typesOf(level).size() == limits::types) {
        addOmission(fmt::format("the type \"{}\": {}", type.id,
                                sound ? "there are too many" : sound.error().message));
        return;
    }
    putInList(level.types, std::move(type));
}

void LevelDraft::chooseSpawnPoints() {
    const int best = spawnScores_.empty() ? 0 : std::ranges::max(spawnScores_);
    for (std::size_t i = 0; i < objects_.size(); ++i) {
        if (objects_[i].kind == ObjectKind::Spawn && spawnScores_[i] > 0 && spawnScores_[i] < best) {
            objects_[i].kind = ObjectKind::Zone;
        }
    }
}

void LevelDraft::settleReferences() {
    std::set<std::string> objects;
    for (const Object& object : objects_) {
        objects.insert(object.id);
    }
    std::set<std::string> paths;
    for (const LevelPath& path : paths_) {
        paths.insert(path.id);
    }
    // Paths share their ids with objects and layers.
    const auto isTaken = [&](const LevelPath& path) {
        return objects.contains(path.id) || findLayer(level, path.id).has_value();
    };
    std::erase_if(paths_, [&](const LevelPath& path) {
        if (isTaken(path)) {
            addOmission(fmt::format("the path \"{}\", whose id something else has", path.id));
            paths.erase(path.id);
        }
        return isTaken(path);
    });

    const auto settle = [&](Properties& properties) {
        for (Property& property : properties) {
            if (const auto* id = std::get_if<std::string>(&property.value);
                property.type == PropertyType::Reference && id != nullptr && paths.contains(*id)) {
                property.type = PropertyType::PathReference;
            }
        }
        forEachReference(properties, [&](const Property& property, std::string& id) {
            if (!(property.valueType() == PropertyType::Reference ? objects : paths).contains(id)) {
                addOmission(fmt::format(
                    "the value of \"{}\", which names something that is not an object of this level",
                    property.name));
                id.clear();
            }
        });
    };
    settle(level.settings.properties);
    std::ranges::for_each(level.layers, settle, &Layer::properties);
    std::ranges::for_each(objects_, settle, &Object::properties);
    std::ranges::for_each(paths_, settle, &LevelPath::properties);
}

void LevelDraft::settleTypes() {
    std::map<std::string, std::vector<const Object*>> instances;
    for (Object& object : objects_) {
        if (!object.layer.empty() && std::ranges::count(level.layers, object.layer, &Layer::id) == 0) {
            object.layer.clear();
        }
        if (!object.type.empty()) {
            instances[object.type].push_back(&object);
        }
    }
    for (const auto& [id, objects] : instances) {
        if (typeNamed(level, id) != nullptr) {
            continue;
        }
        ObjectType type = typeOfInstances(objects);
        for (const Property& field : classFields[id]) {
            setProperty(type.defaults.properties, field);
        }
        addType(std::move(type));
    }
    for (Object& object : objects_) {
        const ObjectType* type = typeNamed(level, std::exchange(object.type, ""));
        if (type != nullptr &&
            object.properties.size() + type->defaults.properties.size() <= limits::properties) {
            object = linkedTo(level, std::move(object), *type);
        }
    }
}

void applyRole(Object& object, ImportRole role) {
    if (object.kind == ObjectKind::Spawn) {
        return;
    }
    if (role == ImportRole::Ladder || role == ImportRole::Hazard) {
        object.kind = ObjectKind::Zone;
        object.behaviour.kind = role == ImportRole::Ladder ? BehaviourKind::Ladder : BehaviourKind::Hazard;
    } else if (isGround(role)) {
        object.kind = ObjectKind::Plain;
        object.body = BodyType::Static;
    }
}

} // namespace scarp
