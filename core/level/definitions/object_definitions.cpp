#include "core/level/definitions/object_definitions.h"

#include "core/level/definitions/enumeration.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/prefab.h"
#include "core/level/definitions/sprite_art.h"
#include "core/level/definitions/tileset.h"
#include "core/level/objects/keys.h"

#include <set>

namespace scarp {
namespace {

template <class T, class Change>
void editEach(SharedList<T>& items, const Change& change) {
    const SharedList<T> old = items;
    std::size_t index = 0;
    for (const T& item : old) {
        T changed = item;
        change(changed);
        if (changed != item) {
            items.set(index, std::move(changed));
        }
        ++index;
    }
}

template <class T>
Result<> addMissing(DefinitionList<T>& list, std::span<const T> brought, std::size_t most,
                    std::string_view plural) {
    std::vector<T> all = listOf(spanOf(list));
    std::ranges::copy_if(brought, std::back_inserter(all),
                         [&](const T& item) { return withId(list, item.id) == nullptr; });
    if (all.size() > most) {
        return fail("a level can have at most {} {}", most, plural);
    }
    setList(list, std::move(all));
    return {};
}

Result<> bringImages(Level& level, const Level& from) {
    const std::vector<SpriteImage> brought = imagesInUse(from);
    if (spanOf(level.images).size() + brought.size() > limits::spriteImages) {
        setList(level.images, imagesInUse(level));
    }
    return addMissing(level.images, std::span(brought), limits::spriteImages, "images for sprites");
}

} // namespace

void editObjects(Level& level, const std::function<void(Object& object)>& change) {
    editEach(level.objects, change);
    editList(level.types, [&](ObjectType& type) { change(type.defaults); });
    editList(level.prefabs, [&](Prefab& prefab) { std::ranges::for_each(prefab.contents.objects, change); });
}

void editSprites(Level& level, const std::function<void(std::optional<Sprite>& sprite)>& change) {
    editObjects(level, [&](Object& object) {
        if (object.sprite) {
            change(object.sprite);
        }
    });
}

void editProperties(Level& level, const std::function<void(Property& property)>& change) {
    const auto changeOwner = [&](auto& owner) { std::ranges::for_each(owner.properties, change); };
    changeOwner(level.settings);
    std::ranges::for_each(level.layers, changeOwner);
    editObjects(level, changeOwner);
    editEach(level.paths, changeOwner);
    editEach(level.joints, changeOwner);
    editList(level.prefabs, [&](Prefab& prefab) {
        std::ranges::for_each(prefab.contents.paths, changeOwner);
        std::ranges::for_each(prefab.contents.joints, changeOwner);
    });
}

void forEachObject(
    const Level& level,
    const std::function<void(const Object& object, std::string_view noun, std::string_view id)>& visit) {
    for (const ObjectType& type : typesOf(level)) {
        visit(type.defaults, "type", type.id);
    }
    for (const Prefab& prefab : prefabsOf(level)) {
        for (const Object& object : prefab.contents.objects) {
            visit(object, "prefab", prefab.id);
        }
    }
    for (const Object& object : level.objects) {
        visit(object, "object", object.id);
    }
}

Result<> checkSprites(const Level& level) {
    Result<> result;
    forEachObject(level, [&](const Object& object, std::string_view noun, std::string_view id) {
        if (const Result<> sound = result && object.sprite ? checkSprite(level, *object.sprite) : Result<>();
            !sound) {
            result = within(fmt::format("the sprite of {} \"{}\"", noun, id), sound);
        }
    });
    return result;
}

Result<> adoptObjectDefinitions(Level& level, const Level& from) {
    const Level old = level;
    SCARP_TRY(bringImages(level, from));
    level.prefabs = nullptr;
    for (const Enumeration& enumeration : enumsOf(old)) {
        if (const Enumeration* fresh = enumNamed(from, enumeration.id);
            fresh != nullptr && *fresh != enumeration) {
            replaceEnum(level, *fresh);
        }
    }
    SCARP_TRY(addMissing(level.enums, enumsOf(from), SIZE_MAX, "enums")); // which retyped fields may need
    for (const ObjectType& type : typesOf(old)) {
        const ObjectType* fresh = typeNamed(from, type.id);
        if (fresh == nullptr) {
            removeType(level, type.id);
        } else if (*fresh != *typeNamed(level, type.id)) {
            replaceType(level, *fresh);
        }
    }
    for (const Enumeration& enumeration : enumsOf(old)) {
        if (enumNamed(from, enumeration.id) == nullptr) {
            removeEnum(level, enumeration.id);
        }
    }
    level.enums = from.enums;
    level.types = from.types;
    level.prefabs = from.prefabs;
    return old.types != from.types || old.prefabs != from.prefabs ? checkSprites(level) : Result<>();
}

Result<> bringObjectDefinitions(Level& level, const Level& from) {
    SCARP_TRY(bringImages(level, from));
    SCARP_TRY(addMissing(level.enums, enumsOf(from), limits::types, "enums"));
    SCARP_TRY(addMissing(level.types, typesOf(from), limits::types, "types"));
    SCARP_TRY(addMissing(level.prefabs, prefabsOf(from), limits::types, "prefabs"));
    editList(level.prefabs, [&](Prefab& prefab) {
        for (Object& object : prefab.contents.objects) {
            object = resolved(level, std::move(object));
        }
    });
    return checkSprites(level);
}

void keepUsedObjectDefinitions(Level& level) {
    level.prefabs = nullptr;
    eraseFromList(level.types, [&](const ObjectType& type) {
        return !level.objects.hasKey(keyOf(KeyKind::Type, type.id));
    });
    setList(level.images, imagesInUse(level));
    if (!level.enums) {
        return;
    }
    std::set<std::string> used;
    const auto note = [&](const auto& owner, auto...) {
        for (const Property& property : owner.properties) {
            used.insert(property.enumId);
        }
    };
    note(level.settings);
    std::ranges::for_each(level.layers, note);
    std::ranges::for_each(level.paths, note);
    std::ranges::for_each(level.joints, note);
    forEachObject(level, note);
    eraseFromList(level.enums,
                  [&](const Enumeration& enumeration) { return !used.contains(enumeration.id); });
}

Result<> bringDefinitionsOf(Level& level, const Level& from, const ObjectSet& copies) {
    Level needed = from;
    needed.settings.properties.clear();
    needed.layers.clear();
    needed.objects = SharedList(copies.objects);
    needed.paths = SharedList(copies.paths);
    needed.joints = SharedList(copies.joints);
    keepUsedObjectDefinitions(needed);

    std::set<std::string> sheets;
    forEachObject(needed, [&](const Object& object, auto...) {
        sheets.insert(object.sprite ? object.sprite->tileset : "");
    });
    eraseFromList(needed.tilesets, [&](const Tileset& tileset) { return !sheets.contains(tileset.id); });
    editList(needed.tilesets, [&](Tileset& tileset) {
        for (auto& [number, settings] : tileset.tiles) {
            if (settings.material) {
                const Result<MaterialId> same = findMaterial(level, (*from.materials)[*settings.material].id);
                settings.material = same ? std::optional(*same) : std::nullopt;
            }
        }
    });
    SCARP_TRY(addMissing(level.tilesets, tilesetsOf(needed), limits::tilesets, "tilesets"));
    SCARP_TRY(bringImages(level, needed));
    SCARP_TRY(addMissing(level.enums, enumsOf(needed), limits::types, "enums"));
    SCARP_TRY(addMissing(level.types, typesOf(needed), limits::types, "types"));

    // A tileset of the same name may be smaller here.
    needed.tilesets = level.tilesets;
    return checkSprites(needed);
}

void renameTypes(Level& level, const FollowId& follow) {
    editList(level.types, [&](ObjectType& type) { follow(type.id); });
    editObjects(level, [&](Object& object) {
        if (!object.type.empty()) {
            follow(object.type);
        }
    });
}

void renameEnums(Level& level, const FollowId& follow) {
    editList(level.enums, [&](Enumeration& enumeration) { follow(enumeration.id); });
    editProperties(level, [&](Property& property) {
        if (!property.enumId.empty()) {
            follow(property.enumId);
        }
    });
}

} // namespace scarp
