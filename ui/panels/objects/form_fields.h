#pragma once

#include "ui/widgets/shared_rows.h"

namespace scarp {

// The fields of one or many things that list theirs as core/level/fields.h describes, gathered for a form.

struct FormField {
    std::string_view name;
    FieldInfo info;  ///< it applies if it does for any of them
    FormValue value; ///< of the first for which it applies
    bool mixed = false;
    bool own = false;      ///< in place of a type's value, in any of them
    std::size_t count = 0; ///< how many have it at all
};

class FormFields {
public:
    /// `isOwn(name)` says whether a field has a value in place of its type's.
    template <class T, class IsOwn>
    void add(const T& item, const IsOwn& isOwn) {
        ++count_;
        T::fields(
            item, [&]<class Field>(std::string_view name, const Field& field, const FieldInfo& info = {}) {
                if constexpr (std::is_enum_v<Field>) {
                    static constexpr auto names = namesOf(Field());
                    addValue(name, info, FormChoice{static_cast<std::size_t>(field), names}, isOwn(name));
                } else if constexpr (HasWidget<Field>) {
                    addValue(name, info, field, isOwn(name));
                }
            });
    }

    template <class T>
    void add(const T& item) {
        add(item, [](std::string_view) { return false; });
    }

    /// There must be one of that name.
    [[nodiscard]] const FormField& operator[](std::string_view name) const;

    /// How a value of theirs is entered.
    [[nodiscard]] Entry entryFor(bool mixed) const;

    /// A row for each of `names` that applies and that all have, in that order. A change adjusts the level by
    /// `call` with that field added, or with it inside the argument `part` if there is one.
    void show(Ui& ui, const Call& call, const FieldNames& names, const char* part = nullptr) const;

    /// Those that it has, without `skipped`.
    [[nodiscard]] FieldNames namesBut(const FieldNames& skipped) const;

private:
    void addValue(std::string_view name, const FieldInfo& info, FormValue value, bool own);

    std::vector<FormField> fields_;
    std::size_t count_ = 0;
    std::size_t next_ = 0; // where the next field most likely is
};

/// Gives a field of the objects that `set` names their type's value again.
[[nodiscard]] Call revertCall(const Call& set, std::string_view field);

} // namespace scarp
