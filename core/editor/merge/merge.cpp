#include "core/editor/merge/merge.h"

#include "core/editor/merge/definitions.h"
#include "core/editor/merge/fields.h"
#include "core/editor/merge/ground/layers.h"
#include "core/editor/merge/ground/layouts.h"
#include "core/editor/merge/ids.h"
#include "core/editor/merge/joints.h"
#include "core/editor/merge/links.h"
#include "core/editor/merge/materials.h"
#include "core/editor/merge/objects.h"
#include "core/editor/merge/types.h"
#include "core/level/definitions/object_definitions.h"
#include "core/level/definitions/prefab.h"
#include "core/level/definitions/sprite_art.h"
#include "core/level/machines/joint_ends.h"
#include "core/level/objects/roots.h"

namespace scarp {
namespace {

Result<> mergeSettings(const Versions<Level>& levels, Level& merged, MergeReport& report) {
    const Result<Settings> settings =
        mergeFields(levels.map([](const Level& level) { return &level.settings; }), "the level", report);
    SCARP_TRY(settings);
    const Result<ExportSettings> exporting = mergeFields(
        levels.map([](const Level& level) { return &level.exporting; }), "the export settings", report);
    SCARP_TRY(exporting);
    merged.settings = *settings;
    const auto isSameImport = [](const auto& a, const auto& b) {
        return a == b || (a && b && a->record() == b->record());
    };
    merged.source = mergeValue(levels.map(std::mem_fn(&Level::source)), "the level",
                               "its source, by reloading it", report, isSameImport);
    merged.exporting = *exporting;
    merged.unknown = mergeUnknown(levels.map(std::mem_fn(&Level::unknown)), "the level", report);
    return {};
}

PixelRect pixelsRound(const Rectangle& box) {
    const Pixel corner = toPixel(box.corner);
    const Pixel end = Pixel{} - toPixel(Point{} - box.corner - box.size()); // rounded up
    return enclosing(rectOf(corner), {corner.x, corner.y, end.x, end.y});
}

/// The conflicts of an object, a path or a joint are where it is.
void locateConflicts(const Level& merged, MergeReport& report) {
    std::map<std::string, PixelRect> areas;
    for (const Object& object : merged.objects) {
        areas[placeOf("object", object.id)] = pixelsRound(boxOf(object.shape));
    }
    for (const LevelPath& path : merged.paths) {
        areas[placeOf("path", path.id)] = pixelsRound(boxOf(path));
    }
    for (const Joint& joint : merged.joints) {
        if (const std::optional<JointEnds> ends = endsOf(merged, joint)) {
            areas[placeOf("joint", joint.id)] = pixelsRound(boxOf(Polygon{{ends->onA, ends->onB}}));
        }
    }
    for (Conflict& conflict : report.conflicts) {
        if (const auto found = areas.find(conflict.place); found != areas.end()) {
            conflict.area = found->second;
        }
    }
}

Result<> checkMergedCount(std::size_t count, std::size_t limit, std::string_view things) {
    if (count > limit) {
        return fail("together the two sides have {} {}, and a level can have at most {}", count, things,
                    limit);
    }
    return {};
}

Result<> checkMergedCounts(const Level& merged) {
    SCARP_TRY(checkMergedCount(merged.materials->size(), limits::materials, "materials"));
    SCARP_TRY(checkMergedCount(merged.layers.size(), limits::layers, "layers"));
    SCARP_TRY(checkMergedCount(merged.objects.size(), limits::objects, "objects"));
    SCARP_TRY(checkMergedCount(merged.paths.size(), limits::paths, "paths"));
    SCARP_TRY(checkMergedCount(merged.joints.size(), limits::joints, "joints"));
    SCARP_TRY(checkMergedCount(typesOf(merged).size(), limits::types, "types"));
    SCARP_TRY(checkMergedCount(enumsOf(merged).size(), limits::types, "enums"));
    SCARP_TRY(checkMergedCount(prefabsOf(merged).size(), limits::types, "prefabs"));
    SCARP_TRY(checkMergedCount(spanOf(merged.images).size(), limits::spriteImages, "images for sprites"));
    std::size_t bytes = 0;
    for (const SpriteImage& image : spanOf(merged.images)) {
        bytes += image.texture->image.pixels.size() * sizeof(Color);
    }
    SCARP_TRY(checkMergedCount(bytes, limits::unpackedBytes, "bytes of sprites"));
    std::size_t most = 0;
    forEachObject(merged,
                  [&](const Object& object, auto...) { most = std::max(most, object.properties.size()); });
    return checkMergedCount(most, limits::properties, "properties on one object");
}

} // namespace

Result<Level> mergeLevels(Versions<Level> levels, MergeReport& report) {
    // First the three are made to mean the same by a material's number, a place and an id.
    alignMaterialIds(levels, report);
    Result<MergedList<Material>> materials = mergeMaterials(levels, report);
    SCARP_TRY(materials);
    const Versions<std::set<MaterialId>> lacking = {adoptMaterials(levels.base, materials->items),
                                                    adoptMaterials(levels.ours, materials->items),
                                                    adoptMaterials(levels.theirs, materials->items)};
    alignDefinitionIds(levels, report);
    SCARP_TRY(alignSheets(levels, report));
    SCARP_TRY(alignLayouts(levels, report));
    alignObjectIds(levels, report);
    alignLayerIds(levels, report);
    alignGroups(levels, report);
    Result<MergedList<Enumeration>> enums = alignEnums(levels, report);
    SCARP_TRY(enums);
    Result<MergedList<ObjectType>> types = alignTypes(levels, report);
    SCARP_TRY(types);
    restoreEmptiedNames(levels.base, levels.ours);
    restoreEmptiedNames(levels.base, levels.theirs);

    Level merged = levels.ours;
    SCARP_TRY(mergeSettings(levels, merged, report));
    Result<MergedList<Layer>> layers = mergeLayers(levels, lacking, report);
    SCARP_TRY(layers);
    layers->keepOne(report);
    merged.layers = layers->remaining();
    Result<MergedObjects> objects = mergeObjects(levels, report);
    SCARP_TRY(objects);
    SCARP_TRY(mergePrefabs(levels, merged, report));

    // What one side deleted may be something that the other has begun to use.
    keepReferredTo(levels.base, merged, *objects, report);
    keepWhatJointsHold(*objects, *layers, report);
    keepWhatObjectsNeed(levels.base, merged, objects->objects, *layers, *types, report);
    restoreJoints(levels, *objects, *layers);
    merged.layers = layers->remaining();
    settleReferences(*objects, merged);
    settleTypes(*types, std::move(*enums), merged, report);
    mergeImages(levels, merged);
    settleLinks(levels, merged, report);
    SCARP_TRY(mergeDefinitions(levels, merged, report));
    settleMaterials(std::move(*materials), merged, report);
    removeUprooted(levels.ours, merged); // which the other side has dug the ground away from
    removeUprooted(levels.theirs, merged);
    locateConflicts(merged, report);

    SCARP_TRY(within("the two sides' sprites and tilesets do not go together", checkSprites(merged)));
    SCARP_TRY(checkMergedCounts(merged));
    return merged;
}

} // namespace scarp
