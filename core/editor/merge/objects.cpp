#include "core/editor/merge/objects.h"

#include "core/editor/merge/fields.h"
#include "core/editor/merge/joints.h"
#include "core/level/definitions/prefab.h"
#include "core/level/definitions/sprite_art.h"
#include "core/level/objects/references.h"

namespace scarp {
namespace {

/// Those names that a side added, or that neither took away.
std::vector<std::string> mergeOverrides(const Versions<const Object*>& objects,
                                        std::vector<std::string> Overrides::*list) {
    std::vector<std::string> merged;
    for (const Object* side : {objects.ours, objects.theirs}) {
        for (const std::string& name : side->own.*list) {
            const Versions<bool> listed = objects.map([&](const Object* object) {
                return object != nullptr && std::ranges::binary_search(object->own.*list, name);
            });
            setOverridden(merged, name, *changedOne(listed));
        }
    }
    return merged;
}

Result<Object> mergeObject(const Level& level, const Versions<const Object*>& given, const std::string& place,
                           MergeReport& report) {
    Versions<Object> objects =
        given.map([](const Object* object) { return object != nullptr ? *object : Object(); });
    const bool isAdded = given.base == nullptr;
    const auto takesItsShape = [&](const Object* object) {
        return object == nullptr || !hasOwnField(*object, "shape");
    };
    const bool hasTypesShape =
        takesItsShape(given.base) && takesItsShape(given.ours) && takesItsShape(given.theirs);
    if (hasTypesShape) { // then it only says where the instance is, so one side may move it and the other
                         // scale it
        for (Object* object : allOf(objects)) {
            object->shape = Circle{anchorOf(*object), 1};
        }
    }
    Result<Object> merged = mergeFields<Object>(
        {isAdded ? nullptr : &objects.base, &objects.ours, &objects.theirs}, place, report);
    SCARP_TRY(merged);
    if (!hasTypesShape && changedOne(objects.map(std::mem_fn(&Object::shape))) == nullptr) {
        merged->scale = report.winning(objects).scale; // which that shape has worked in
    }

    const ObjectType* type = typeNamed(level, merged->type);
    if (type != nullptr && hasTypesShape) {
        merged->shape = movedBy(scaledBy(type->defaults.shape, merged->scale), anchorOf(*merged));
    } else if (hasTypesShape) {
        merged->shape = report.winning(given)->shape;
    }
    if (type == nullptr) {
        return resolved(level, std::move(*merged));
    }
    Object instance = linkedTo(level, std::move(*merged), *type);
    for (const std::string& name : mergeOverrides(given, &Overrides::fields)) {
        setOverridden(instance.own.fields, name, true);
    }
    for (const std::string& name : mergeOverrides(given, &Overrides::properties)) {
        setOverridden(instance.own.properties, name, propertyNamed(instance.properties, name) != nullptr);
    }
    return resolved(level, std::move(instance));
}

/// The ids of the types that a prefab has instances of. None if it is null.
std::set<std::string> typesIn(const Prefab* prefab) {
    std::set<std::string> ids;
    if (prefab != nullptr) {
        std::ranges::transform(prefab->contents.objects, std::inserter(ids, ids.end()), &Object::type);
    }
    return ids;
}

} // namespace

Result<MergedObjects> mergeObjects(const Versions<Level>& levels, MergeReport& report) {
    Result<MergedList<Object>> objects =
        mergeList("object", levels.map([](const Level& level) { return level.objects.toVector(); }), report,
                  [&](const Versions<const Object*>& object, const std::string& place) {
                      return mergeObject(levels.ours, object, place, report);
                  });
    SCARP_TRY(objects);
    Result<MergedList<LevelPath>> paths =
        mergeList("path", levels.map([](const Level& level) { return level.paths.toVector(); }), report,
                  [&](const Versions<const LevelPath*>& path, const std::string& place) {
                      return mergeFields(path, place, report);
                  });
    SCARP_TRY(paths);
    Result<MergedList<Joint>> joints = mergeJoints(levels, report);
    SCARP_TRY(joints);
    return MergedObjects{std::move(*objects), std::move(*paths), std::move(*joints)};
}

Result<> mergePrefabs(const Versions<Level>& levels, Level& merged, MergeReport& report) {
    const auto mergePrefab = [&](const Versions<const Prefab*>& versions, const std::string& place) {
        Result<Prefab> prefab = mergeFields(versions, place, report);
        if (prefab) {
            const auto contentsOf = [](const Prefab* each) {
                return each != nullptr ? each->contents : ObjectSet();
            };
            prefab->contents = mergeValue(versions.map(contentsOf), place, "its contents", report);
        }
        return prefab;
    };
    const Result<MergedList<Prefab>> prefabs =
        mergeList("prefab", levels.map([](const Level& level) { return listOf(prefabsOf(level)); }), report,
                  mergePrefab);
    SCARP_TRY(prefabs);
    setList(merged.prefabs, prefabs->remaining());
    return {};
}

void keepWhatObjectsNeed(const Level& base, const Level& merged, MergedList<Object>& objects,
                         MergedList<Layer>& layers, MergedList<ObjectType>& types, MergeReport& report) {
    for (const Object& object : objects.items) {
        if (objects.deleted.contains(object.id)) {
            continue;
        }
        if (layers.deleted.contains(object.layer)) {
            layers.keep(object.layer, fmt::format("has {} on it", placeOf("object", object.id)), report);
        }
        if (const std::optional<std::size_t> old = indexOfObject(base, object.id);
            !old || base.objects[*old].type != object.type) {
            types.keep(object.type, "used it", report);
        }
    }
    for (const Prefab& prefab : prefabsOf(merged)) {
        const std::set<std::string> before = typesIn(prefabNamed(base, prefab.id));
        for (const std::string& type : typesIn(&prefab)) {
            if (!before.contains(type)) {
                types.keep(type, "used it", report);
            }
        }
    }

    for (const Object& object : objects.items) {
        const auto deletion = objects.deleted.find(object.id);
        if (deletion == objects.deleted.end() || layers.deleted.contains(object.layer)) {
            continue;
        }
        if (layers.isKeptAgainst(deletion->second, object.layer) ||
            types.isKeptAgainst(deletion->second, object.type)) {
            objects.deleted.erase(deletion);
        }
    }
}

void mergeImages(const Versions<Level>& levels, Level& merged) {
    // An image's id stands for its pixels, so only the file that they came from can differ.
    std::vector<SpriteImage> images = listOf(spanOf(levels.ours.images));
    for (const SpriteImage& image : spanOf(levels.theirs.images)) {
        const SpriteImage* old = withId(levels.base.images, image.id);
        if (const auto ours = std::ranges::find(images, image.id, &SpriteImage::id); ours == images.end()) {
            images.push_back(image);
        } else if (old != nullptr && old->texture->source == ours->texture->source) {
            *ours = image;
        }
    }
    std::ranges::copy_if(spanOf(levels.base.images), std::back_inserter(images),
                         [&](const SpriteImage& image) {
                             return withId(levels.ours.images, image.id) == nullptr &&
                                    withId(levels.theirs.images, image.id) == nullptr;
                         });
    setList(merged.images, std::move(images));
    setList(merged.images, imagesInUse(merged));
}

} // namespace scarp
