#include "core/formats/common/field_names.h"

#include <algorithm>

namespace scarp {
namespace {

constexpr const char* fieldPrefix = "scarp.";

bool hasProperty(const Properties& properties, const std::string& name) {
    return std::ranges::count(properties, name, &Property::name) > 0;
}

} // namespace

std::string nameForField(const Properties& properties, std::string name) {
    while (hasProperty(properties, name)) {
        name.insert(0, fieldPrefix);
    }
    return name;
}

const Property* carrierOf(const Properties& properties, std::string name) {
    while (hasProperty(properties, fieldPrefix + name)) {
        name.insert(0, fieldPrefix);
    }
    return propertyNamed(properties, name);
}

void dropCarrier(Properties& properties, const Property* carrier) {
    properties.erase(properties.begin() + (carrier - properties.data()));
}

const std::string* findFieldText(const Properties& properties, std::string name) {
    const Property* carrier = carrierOf(properties, std::move(name));
    return carrier != nullptr ? propertyOf<std::string>(properties, carrier->name) : nullptr;
}

} // namespace scarp
