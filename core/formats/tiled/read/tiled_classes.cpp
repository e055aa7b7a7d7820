#include "core/formats/tiled/read/tiled_classes.h"
#include "core/formats/common/optional_fields.h"
#include "core/formats/tiled/read/tiled_properties.h"

namespace scarp {
void readTiledClasses(const Path& folder, LevelDraft& draft) {
    const std::optional<Path> file = findFileAbove(folder, ".tiled-project", 2);
    const Result<Json> json =
        file ? loadLinkedJson(file->parent_path(), file->filename().string()) : Json(Json::Object());
    const Json nothing = Json::Object();
    const JsonReader project(json ? *json : nothing);
    for (const JsonReader& type : project["propertyTypes"].itemsIfAny()) {
        if (isGiven(type["members"])) {
            const Json members = Json::Object{{"properties", *type["members"].value()}};
            readTiledProperties(JsonReader(members), draft, draft.classFields[textOr(type["name"])]);
        }
    }
    if (const Result<> sound =
            json ? within(file.value_or("").string(), project.status()) : tl::unexpected(json.error());
        !sound) {
        draft.addOmission("the defaults of classes, since " + sound.error().message);
    }
}

} // namespace scarp
