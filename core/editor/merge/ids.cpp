#include "core/editor/merge/ids.h"

#include "core/editor/merge/layers.h"
#include "core/editor/merge/links.h"
#include "core/level/edit/material_edit.h"
#include "core/level/ids.h"

#include <charconv>

namespace scarp {
namespace {

/// Hands out ids that no version has.
class Renamer {
public:
    Renamer(std::string_view noun, MergeReport& report) : noun_(noun), report_(report) {}

    template <class List>
    void reserve(const List& items) {
        for (const auto& item : items) {
            taken_.insert(item.id);
        }
    }

    /// Objects and layers share their ids.
    void reserveLayersAndObjects(const Versions<Level>& levels) {
        for (const Level* level : {&levels.base, &levels.ours, &levels.theirs}) {
            reserve(level->layers);
            reserve(level->objects);
        }
    }

    /// `number` is the first to try, and is left past the one that is used.
    template <class T>
    void rename(T& item, int& number) {
        const std::string id =
            takeIdLike(item.id, number, [&](const std::string& each) { return taken_.contains(each); });
        report_.notes.push_back(fmt::format("both sides added a different {}, so theirs is now \"{}\"",
                                            placeOf(noun_, item.id), id));
        taken_.insert(id);
        renamed_[item.id] = id;
        if (item.name == item.id) {
            item.name = id;
        }
        item.id = id;
    }

    /// For something that refers to an item.
    void follow(std::string& id) const {
        if (const auto found = renamed_.find(id); found != renamed_.end()) {
            id = found->second;
        }
    }

private:
    std::string_view noun_;
    MergeReport& report_;
    std::set<std::string> taken_;
    std::map<std::string, std::string> renamed_;
};

/// Whether the editor made the id up since the base. People number things too: a game may ask for "key1".
bool isMadeUpSince(const std::string& id, const Level& base, const Level& side) {
    int number = 0;
    std::from_chars(id.data() + stemOfId(id).size(), id.data() + id.size(), number);
    return number >= base.nextObject && number < side.nextObject;
}

/// Those that both sides added under one made-up id, and that differ or refer to others that differ.
std::set<std::string> findNamesakes(const Versions<Level>& levels) {
    const auto base = indexById(levels.base.objects);
    const auto ours = indexById(levels.ours.objects);
    const auto ourLayers = indexById(levels.ours.layers);
    std::vector<std::string> open;
    std::multimap<std::string, std::string> twinsByTarget;
    for (const Object& object : levels.theirs.objects) {
        const Object* rival = base.contains(object.id) ? nullptr : lookUp(ours, object.id);
        const bool madeUp = isMadeUpSince(object.id, levels.base, levels.ours) ||
                            isMadeUpSince(object.id, levels.base, levels.theirs);
        if ((rival != nullptr && madeUp && *rival != object) ||
            (!base.contains(object.id) && ourLayers.contains(object.id))) {
            open.push_back(object.id);
        } else if (rival != nullptr && madeUp) {
            for (const Property& property : object.properties) {
                if (property.type == PropertyType::Reference) {
                    twinsByTarget.emplace(std::get<std::string>(property.value), object.id);
                }
            }
        }
    }
    std::set<std::string> namesakes;
    while (!open.empty()) {
        const std::string id = std::move(open.back());
        open.pop_back();
        if (namesakes.insert(id).second) {
            for (auto [twin, end] = twinsByTarget.equal_range(id); twin != end; ++twin) {
                open.push_back(twin->second);
            }
        }
    }
    return namesakes;
}

} // namespace

void renameNewMaterials(Versions<Level>& levels, MergeReport& report) {
    Renamer renamer("material", report);
    for (const Level* level : {&levels.base, &levels.ours, &levels.theirs}) {
        renamer.reserve(*level->materials);
    }
    const auto base = indexById(*levels.base.materials);
    const auto ours = indexById(*levels.ours.materials);
    std::vector<Material> materials = *levels.theirs.materials;
    for (Material& material : materials) {
        if (const Material* rival = lookUp(ours, material.id);
            rival != nullptr && !base.contains(material.id) && isCountedId(material.id) &&
            !areAlike(*rival, material)) {
            int number = 2;
            renamer.rename(material, number);
        }
    }
    setMaterials(levels.theirs, std::move(materials));
    for (Layer& layer : levels.theirs.layers) {
        if (layer.source) {
            auto source = std::make_shared<LayerSource>(*layer.source);
            for (auto& [deleted, substitute] : source->substitutes) {
                renamer.follow(substitute);
            }
            layer.source = std::move(source);
        }
    }
}

void renameNewLayers(Versions<Level>& levels, MergeReport& report) {
    Renamer renamer("layer", report);
    renamer.reserveLayersAndObjects(levels);
    const auto base = indexById(levels.base.layers);
    const auto ours = indexById(levels.ours.layers);
    const auto ourObjects = indexById(levels.ours.objects);
    for (Layer& layer : levels.theirs.layers) {
        const Layer* rival = lookUp(ours, layer.id);
        const bool differs =
            rival != nullptr && isCountedId(layer.id) && !isSameLayer(*rival, layer, levels.ours.layout);
        if (!base.contains(layer.id) && (differs || ourObjects.contains(layer.id))) {
            int number = 2;
            renamer.rename(layer, number);
        }
    }
    for (Layer& layer : levels.theirs.layers) {
        renamer.follow(layer.link);
    }
}

void renameNewObjects(Versions<Level>& levels, MergeReport& report) {
    const std::set<std::string> namesakes = findNamesakes(levels);
    Renamer renamer("object", report);
    renamer.reserveLayersAndObjects(levels);
    Level& theirs = levels.theirs;
    theirs.nextObject = std::max(theirs.nextObject, levels.ours.nextObject);
    std::vector<Object> objects = theirs.objects.toVector();
    for (Object& object : objects) {
        if (namesakes.contains(object.id)) {
            renamer.rename(object, theirs.nextObject);
        }
    }
    theirs.objects = SharedList(objects);
    editReferences(theirs, [&](const ReferenceSlot&, std::string& id) { renamer.follow(id); });
}

} // namespace scarp
