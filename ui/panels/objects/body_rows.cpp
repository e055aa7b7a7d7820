#include "ui/panels/objects/body_rows.h"

#include "core/editor/icons.h"
#include "core/level/definitions/object_type.h"
#include "core/level/definitions/sprite_art.h"
#include "ui/dialogs/objects/object_dialogs.h"
#include "ui/panels/objects/object_picture.h"

namespace scarp {
namespace {

void showRole(Ui& ui, const FormSummary& summary) {
    struct RoleRow {
        std::string_view label;
        std::string_view help;
    };
    constexpr std::array<RoleRow, namesOf(PlayRole()).size()> rows = {{
        {"Nothing special", "What it does in play. A sensor's text property named message is shown too."},
        {"Pickup", "The character takes it, and it is counted"},
        {"Goal", "Reaching it pauses the play and gives the time"},
        {"Hazard", "It sends the character back to the start, or to the last checkpoint"},
        {"Checkpoint", "The character comes back here once it has touched it"},
        {"Ladder", "The character climbs it with Up and Down"},
        {"Explosive", "It blasts a crater when it is hit hard, or is caught in another blast"},
        {"Switch", "Whatever touches it works its targets"},
        {"Door", "The character goes to the object or the level that its field door names"},
    }};
    const RoleRow& shown = rows[static_cast<std::size_t>(summary.role.value_or(PlayRole::None))];
    formLabel("In play");
    if (beginDropDown("##role", summary.role ? shown.label : "Mixed", ImGuiComboFlags_HeightLarge)) {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const auto role = static_cast<PlayRole>(i);
            if (listRow(static_cast<int>(i), rows[i].label, summary.role == role) && summary.role != role) {
                ui.calls.push_back(withArgument(*summary.call, "role", toJson(role)));
            }
        }
        ImGui::EndCombo();
    }
    tooltip(shown.help);
}

std::optional<ObjectShape> editParameters(const ParametricShape& old) {
    const Rectangle box = boxOf(old);
    ParametricShape shape = old;
    const bool rounded = shape.form == ParametricShape::Form::RoundedBox;
    if (shape.hasInnerRadius()) {
        formRow(rounded ? "Corner radius" : "Inner radius", shape.inner,
                rounded ? Between{0, std::min(box.width, box.height) / 2}
                        : Between{box.width * 0.01, box.width * 0.49});
    }
    if (shape.count > 0) {
        formRow(shape.form == ParametricShape::Form::Star ? "Points" : "Sides", shape.count,
                Between{3, limits::objectCorners / 4.0});
    }
    return shape != old ? std::optional<ObjectShape>(shape) : std::nullopt;
}

/// The sprite with its collider. A click moves the pivot.
void showSpritePreview(Ui& ui, const FormSummary& summary, SheetPictures& pictures) {
    Object upright = *summary.first;
    upright.angle = 0;
    const bool clicked =
        ImGui::InvisibleButton("preview", {std::max(ImGui::GetContentRegionAvail().x, 1.0F), px(104)});
    labelLastItem("The sprite and its collider");
    const ImVec2 from = ImGui::GetItemRectMin();
    const ImVec2 to = ImGui::GetItemRectMax();
    ImGui::GetWindowDrawList()->AddRectFilled(from, to, theme::packed(theme::field), px(4));
    const PictureView view =
        drawObjectPicture(ui.level(), {&upright, 1}, {}, pictures, {from.x + px(4), from.y + px(4)},
                          {to.x - px(4), to.y - px(4)});
    if (upright.hasBody()) {
        drawPictureLine(view, outlineOf(upright.shape, 0), true, theme::good);
    }
    for (const Point arm : {Point{px(5) / view.zoom, 0}, Point{0, px(5) / view.zoom}}) {
        drawPictureLine(view, std::array{upright.center() - arm, upright.center() + arm}, false,
                        theme::accent);
    }
    tooltip("Click the part of the picture that is to lie on the object's centre");
    if (clicked) {
        const Point size = framesOf(ui.level(), *upright.sprite).front().size();
        const SpritePlace place = placeOfSprite(upright, size);
        const Point arm = view.pointer() - place.corner;
        const auto toHalfPixels = [](double share, double pixels) {
            return std::round(std::clamp(share, 0.0, 1.0) * 2 * pixels) / (2 * pixels);
        };
        const Point pivot = {toHalfPixels(arm.x / place.across.x, size.x),
                             toHalfPixels(arm.y / place.down.y, size.y)};
        ui.calls.push_back(withArgument(*summary.call, "sprite", Json::Object{{"pivot", toJson(pivot)}}));
    }
}

} // namespace

void showShapeRows(Ui& ui, const FormSummary& summary) {
    const Object& object = *summary.first;
    const Rectangle box = boxOf(object.shape);
    const bool round = isRadial(object.shape);
    const bool isCollider = object.sprite && object.hasBody();
    const std::string label = capitalized(
        fmt::format("{}{}", isCollider ? "collider " : "", round && !isCollider ? "diameter" : "size"));
    ImGui::PushID("size");
    if (rowLabel({.words = label, .own = !object.type.empty() && hasOwnField(object, "shape")})) {
        ui.calls.push_back(revertCall(*summary.call, "shape"));
    }
    std::optional<ObjectShape> changed;
    if (Point size = box.size();
        round ? editField(size.x, {1, limits::levelSide}) : editField(size, {1, limits::levelSide})) {
        size.y = round ? size.x : size.y;
        changed = fittedTo(object.shape, {box.center() - size / 2, size.x, size.y});
    }
    ImGui::PopID();
    if (const auto* parametric = std::get_if<ParametricShape>(&object.shape)) {
        const std::optional<ObjectShape> edited = editParameters(*parametric);
        changed = edited ? edited : changed;
    }
    if (changed) {
        // With its scale given, an object's sprite is not stretched along with its shape.
        const bool keepsSprite = isCollider && summary.call->id == "object.set";
        ui.adjustments.push_back(withArgument(
            keepsSprite ? withArgument(*summary.call, "scale", toJson(object.scale)) : *summary.call, "shape",
            toJson(*changed)));
    }
}

void showKindRows(Ui& ui, const FormSummary& summary, const std::function<void()>& more) {
    if (summary.allHaveBodies) {
        showRole(ui, summary);
    }
    summary.fields.show(
        ui, *summary.call,
        {"blastRadius", "impactSpeed", "fuse", "switchMode", "runSpeed", "jumpHeight", "airControl"});
    if (more) {
        more();
    }
    summary.fields.show(ui, *summary.call, {"kind", "color"});
}

void showSpriteRows(Ui& ui, const FormSummary& summary, SheetPictures& pictures, bool& unfolded) {
    const Call& call = *summary.call;
    const Object& first = *summary.first;
    const bool all = summary.sprites == summary.count;
    ImGui::PushID("sprite");
    if (rowLabel(
            {"Sprite", "An image, a tile, or a part of either", summary.ownSprite, summary.mixedPictures})) {
        ui.calls.push_back(revertCall(call, "sprite"));
    }
    leaveRoomForButtons((summary.sprites > 0 ? 1 : 0) + (all ? 1 : 0));
    if (ImGui::Button("##choose", {ImGui::CalcItemWidth(), 0})) {
        ui.dialog = spriteDialog(ui.workspace, call, first, summary.count == 1);
    }
    const std::string name = first.sprite ? nameOfPicture(ui.level(), *first.sprite) : "Choose…";
    textOnItem(px(8), summary.mixedPictures ? "Mixed" : name);
    if (summary.sprites > 0 && rowButton(icon::close, "Remove the sprite", all ? 1 : 0)) {
        ui.calls.push_back(withArgument(call, "sprite", Json()));
    }
    if (all && rowButton(unfolded ? icon::unfolded : icon::folded, "The sprite's settings")) {
        unfolded = !unfolded;
    }
    if (all && unfolded) {
        if (summary.count == 1) {
            showSpritePreview(ui, summary, pictures);
        }
        if (summary.allHaveBodies && textButton("Trace collider", {-FLT_MIN, 0})) {
            ui.calls.push_back({call.id == "type.set" ? "type.trace" : "object.trace", {call.arguments[0]}});
        }
        tooltip(summary.allHaveBodies ? "Gives it the outline of the sprite's opaque pixels" : "");
        summary.spriteFields.show(ui, call, summary.spriteFields.namesBut({}), "sprite");
        ImGui::Separator();
    }
    ImGui::PopID();
}

void showPhysicsRows(Ui& ui, const FormSummary& summary, const std::function<void()>& afterBody) {
    summary.fields.show(ui, *summary.call, {"body"});
    if (afterBody) {
        afterBody();
    }
    FieldNames names = summary.fields.namesBut(fieldNames<CharacterSettings>(
        fieldNames<Behaviour>({"kind", "color", "combine", "smoothing", "body"})));
    std::erase_if(names, isPlacement);
    names.insert(names.end(), {"combine", "smoothing"});
    summary.fields.show(ui, *summary.call, names);
}

void showIdRow(std::string_view id) {
    formLabel("Id");
    text(fitted(id, ImGui::GetContentRegionAvail().x), theme::faint);
}

} // namespace scarp
