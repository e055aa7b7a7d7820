#include "core/editor/project/project.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/prefab.h"
#include "ui/dialogs/objects/object_dialogs.h"
#include "ui/widgets/fields.h"

namespace scarp {
namespace {

/// Asks for the name of a new type or prefab, and selects that in the palette.
class DefinitionDialog final : public Dialog {
public:
    DefinitionDialog(const char* title, const char* note, Call call, std::string name)
        : Dialog(title, 380), note_(note), call_(std::move(call)), name_(std::move(name)) {}

private:
    void showContents(Workspace& workspace) override {
        const bool isBlank = call_.arguments.empty();
        wrappedText(note_, theme::faint);
        nameField(name_);
        if (isBlank) {
            formRow("Kind", kind_);
        }
        if (!showButtons("Create", !name_.empty())) {
            return;
        }
        const bool isType = call_.id == "type.add";
        const Level& level = workspace.level();
        Call call = {call_.id, isType ? namedArguments(typesOf(level), name_)
                                      : namedArguments(prefabsOf(level), name_)};
        const std::string id = *call.arguments[0].value.as<std::string>();
        call.arguments.push_back(isBlank ? Json::Member{"kind", toJson(kind_)} : call_.arguments[0]);
        attempt(workspace, call, [id, isType, isBlank](Workspace& after) {
            (isType ? after.tools.type : after.tools.prefab) = id;
            after.tools.placing = isType ? Placing::Type : Placing::Prefab;
            after.preferences.inspector.open();
            if (isBlank) {
                runOrNotify(after, {"tool.place"});
            }
            return nullptr;
        });
    }

    const char* note_;
    Call call_; // with the argument that it is made from, if any
    std::string name_;
    ObjectKind kind_ = ObjectKind::Prop;
};

class DeleteTypeDialog final : public Dialog {
public:
    DeleteTypeDialog(std::string type, std::string use)
        : Dialog("Delete the type?", 420), type_(std::move(type)), use_(std::move(use)) {}

private:
    void showContents(Workspace& workspace) override {
        wrappedText(use_);
        labelLastItem(use_);
        if (radioButton("Keep them as plain objects, with their values", keeps_)) {
            keeps_ = true;
        }
        if (radioButton("Delete them too", !keeps_)) {
            keeps_ = false;
        }
        if (showButtons("Delete")) {
            attempt(workspace, {"type.delete", {{"type", type_}, {"instances", keeps_ ? "keep" : "delete"}}});
        }
    }

    std::string type_;
    std::string use_;
    bool keeps_ = true;
};

} // namespace

std::unique_ptr<Dialog> objectDialog(const Workspace& workspace, std::string_view id) {
    const Level& level = workspace.level();
    if (id == "type.new") {
        return std::make_unique<DefinitionDialog>(
            "A new type", "Give it a sprite, a shape and fields in the inspector afterwards.",
            Call("type.add"), "");
    }
    if (id == "selection.saveType") {
        const std::vector<std::size_t> objects = selectedOf(workspace)->objects;
        const Call call = {"type.add", {{"from", toJsonList(idsOf(level, {objects, {}}))}}};
        const char* note =
            objects.size() == 1
                ? "The object becomes its first instance."
                : "It is made from the one at the back. All become instances, and keep what differs.";
        return std::make_unique<DefinitionDialog>("Make a type", note, call,
                                                  level.objects[objects.front()].name);
    }
    if (id == "selection.savePrefab") {
        const std::vector<std::size_t> objects = selectedOf(workspace)->objects;
        return std::make_unique<DefinitionDialog>(
            "Save as a prefab", "It is placed from the palette. References among its members are kept.",
            Call("prefab.add", {{"object", selectedIds(workspace)}}),
            objects.empty() ? "" : level.objects[objects.front()].group);
    }
    if (id == "image.decoration" || id == "image.background") {
        return addImageDialog(workspace,
                              id == "image.decoration" ? ImageUse::Decoration : ImageUse::Background);
    }
    return nullptr;
}

std::unique_ptr<Dialog> duplicateTypeDialog(const ObjectType& type) {
    return std::make_unique<DefinitionDialog>("Duplicate the type", "The copy has no instances yet.",
                                              Call("type.add", {{"copy", type.id}}), type.name + " copy");
}

std::unique_ptr<Dialog> deleteTypeDialog(const Workspace& workspace, const ObjectType& type) {
    const std::int64_t all =
        countObjects(workspace, [&](const Object& object) { return object.type == type.id; });
    const std::int64_t elsewhere = all - std::ssize(instancesOf(workspace.level(), type.id));
    const auto prefabs = std::ranges::count_if(prefabsOf(workspace.level()), [&](const Prefab& prefab) {
        return std::ranges::count(prefab.contents.objects, type.id, &Object::type) > 0;
    });
    if (all == 0 && prefabs == 0) {
        return nullptr;
    }
    std::string use = fmt::format("{} has {}", type.name, counted(all, "instance"));
    use += elsewhere > 0 ? fmt::format(", {} of them in other levels.", withCommas(elsewhere)) : ".";
    use += prefabs > 0 ? fmt::format(" Those in {} become plain objects.", counted(prefabs, "prefab")) : "";
    return std::make_unique<DeleteTypeDialog>(type.id, use);
}

} // namespace scarp
