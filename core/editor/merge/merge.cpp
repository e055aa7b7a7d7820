#include "core/editor/merge/merge.h"

#include "core/editor/merge/definitions.h"
#include "core/editor/merge/fields.h"
#include "core/editor/merge/ids.h"
#include "core/editor/merge/layers.h"
#include "core/editor/merge/layouts.h"
#include "core/editor/merge/links.h"
#include "core/editor/merge/materials.h"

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
    merged.exporting = *exporting;
    merged.unknown = mergeUnknown(levels.map(std::mem_fn(&Level::unknown)), "the level", report);
    return {};
}

Result<MergedList<Object>> mergeObjects(const Versions<Level>& levels, MergeReport& report) {
    const auto mergeObject = [&](const Versions<const Object*>& object,
                                 const std::string& place) -> Result<Object> {
        const auto isSame = [](const Object* a, const Object* b) { return a != nullptr && *a == *b; };
        if (const Object* const* changed = changedOne(object, isSame)) {
            return **changed;
        }
        return mergeFields(object, place, report);
    };
    return mergeList("object", levels.map([](const Level& level) { return level.objects.toVector(); }),
                     report, mergeObject,
                     [](const Object& base, const Object& left, Branch) { return base == left; });
}

/// An object's conflicts are where the object is.
void locateConflicts(const Level& merged, MergeReport& report) {
    std::map<std::string, PixelRect> areas;
    for (const Object& object : merged.objects) {
        const Rectangle box = boxOf(object.shape);
        const Pixel corner = toPixel(box.corner);
        const Pixel end = Pixel{} - toPixel(Point{} - box.corner - box.size()); // rounded up
        areas[placeOf("object", object.id)] = enclosing(rectOf(corner), {corner.x, corner.y, end.x, end.y});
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
    restoreEmptiedNames(levels.base, levels.ours);
    restoreEmptiedNames(levels.base, levels.theirs);

    Level merged = levels.ours;
    SCARP_TRY(mergeSettings(levels, merged, report));
    Result<MergedList<Layer>> layers = mergeLayers(levels, lacking, report);
    SCARP_TRY(layers);
    layers->keepOne(report);
    merged.layers = layers->remaining();
    Result<MergedList<Object>> objects = mergeObjects(levels, report);
    SCARP_TRY(objects);

    // What one side deleted may be something that the other has begun to use.
    settleReferences(levels.base, std::move(*objects), merged, report);
    settleLinks(levels, merged, report);
    SCARP_TRY(mergeDefinitions(levels, merged, report));
    settleMaterials(std::move(*materials), merged, report);
    locateConflicts(merged, report);

    SCARP_TRY(checkMergedCount(merged.materials->size(), limits::materials, "materials"));
    SCARP_TRY(checkMergedCount(merged.layers.size(), limits::layers, "layers"));
    SCARP_TRY(checkMergedCount(merged.objects.size(), limits::objects, "objects"));
    return merged;
}

} // namespace scarp
