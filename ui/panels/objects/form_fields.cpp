#include "ui/panels/objects/form_fields.h"

#include "core/base/check.h"

namespace scarp {

void FormFields::addValue(std::string_view name, const FieldInfo& info, FormValue value, bool own) {
    if (next_ >= fields_.size() || fields_[next_].name != name) {
        next_ =
            static_cast<std::size_t>(std::ranges::find(fields_, name, &FormField::name) - fields_.begin());
    }
    if (next_ == fields_.size()) {
        fields_.push_back({name, info, value});
    }
    FormField& field = fields_[next_++];
    ++field.count;
    if (info.applies && !field.info.applies) {
        field.info = info;
        field.value = std::move(value);
    } else if (info.applies && field.value != value) {
        field.mixed = true;
    }
    field.own = field.own || own;
}

const FormField& FormFields::operator[](std::string_view name) const {
    const auto found = std::ranges::find(fields_, name, &FormField::name);
    SCARP_CHECK(found != fields_.end());
    return *found;
}

Entry FormFields::entryFor(bool mixed) const {
    constexpr std::size_t mostLive = 200; // that can be changed in each frame of a drag
    if (mixed) {
        return Entry::Mixed;
    }
    return count_ > mostLive ? Entry::Typed : Entry::Live;
}

FieldNames FormFields::namesBut(const FieldNames& skipped) const {
    FieldNames names;
    for (const FormField& field : fields_) {
        if (std::ranges::count(skipped, field.name) == 0) {
            names.push_back(field.name);
        }
    }
    return names;
}

void FormFields::show(Ui& ui, const Call& call, const FieldNames& names, const char* part) const {
    for (const std::string_view name : names) {
        const FormField& field = (*this)[name];
        if (!field.info.applies || field.count < count_) {
            continue;
        }
        const std::string label = part != nullptr && name == "scale" ? "Pixel size" : sentenceCase(name);
        ImGui::PushID(label.c_str());
        if (rowLabel({label, field.info.help, field.own, field.mixed})) {
            ui.calls.push_back(revertCall(call, name));
        }
        FormValue value = field.value;
        if (editFormValue(value, entryFor(field.mixed), field.info.range,
                          name == "scale" || name == "pivot" ? 0.01F : 0)) {
            const Json::Member change = {std::string(name), formValueToJson(value)};
            submitChange(ui, entryFor(field.mixed),
                         part != nullptr ? withArgument(call, part, Json::Object{change})
                                         : withArgument(call, change.key, change.value));
        }
        tooltip(field.info.help);
        ImGui::PopID();
    }
}

Call revertCall(const Call& set, std::string_view field) {
    return {"object.revert", {set.arguments[0], {"fields", Json::Array{field}}}};
}

} // namespace scarp
