#include "core/editor/commands/objects/object_arguments.h"
#include "core/io/json/json_fields.h"
#include "core/level/definitions/object_type.h"
#include "core/level/edit/cutout.h"
#include "core/level/machines/joint_edit.h"
#include "core/level/objects/references.h"

#include <map>

namespace scarp {
namespace {

void moveAll(Level& level, const JsonReader& arguments) {
    const Point by = arguments["by"].point(anywhere);
    report(arguments, moveObjects(level, readObjects(level, arguments), by));
}

void turnObjects(Level& level, const JsonReader& arguments) {
    Turn how = Turn::Clockwise;
    readField(arguments["turn"], how);
    const ObjectIndices indices = readObjects(level, arguments);
    const Point pivot = indices.empty() ? Point() : centerOf(copiesOf(level, indices));
    const Level before = level;
    for (const std::size_t index : indices.objects) {
        setObject(level, index, turned(level.objects[index], how, pivot));
        report(arguments, checkExtent(level.objects[index].shape));
    }
    for (const std::size_t index : indices.paths) {
        LevelPath path = level.paths[index];
        for (Point& point : path.points) {
            point = turned(point, how, pivot);
        }
        report(arguments, checkPathPoints(path.points));
        level.paths.set(index, std::move(path));
    }
    carryJoints(level, before, indices, [&](Point point) { return turned(point, how, pivot); });
}

/// Takes the items at `indices` out, and puts them back before the item that was at `place`.
template <class T>
void reorder(SharedList<T>& items, std::span<const std::size_t> indices, std::size_t place) {
    if (indices.empty()) {
        return;
    }
    std::vector<T> moved;
    for (const std::size_t index : indices) {
        moved.push_back(items[index]);
    }
    for (std::size_t i = indices.size(); i > 0; --i) {
        items.erase(indices[i - 1]);
    }
    place -= std::ranges::lower_bound(indices, place) - indices.begin();

    // A list only grows at its ends, so the shorter side comes off and goes back on.
    if (place < items.size() - place) {
        std::ranges::reverse(moved);
        for (; place > 0; --place) {
            moved.push_back(items[place - 1]);
            items.erase(place - 1);
        }
        for (T& item : moved) {
            items.prepend(std::move(item));
        }
        return;
    }
    while (items.size() > place) {
        moved.push_back(items[place]);
        items.erase(place);
    }
    for (T& item : moved) {
        items.set(items.size(), std::move(item));
    }
}

/// The place past the nearest object of the same layer, on one side of those at `indices`.
std::size_t placeOneStepOn(const Level& level, std::span<const std::size_t> indices, bool forward) {
    const std::size_t edge = forward ? indices.back() : indices.front();
    const std::string& layer = level.objects[edge].layer;
    if (forward) {
        std::size_t place = edge + 1;
        while (place < level.objects.size() && level.objects[place].layer != layer) {
            ++place;
        }
        return std::min(place + 1, level.objects.size());
    }
    std::size_t place = edge;
    while (place > 0 && level.objects[place - 1].layer != layer) {
        --place;
    }
    return place > 0 ? place - 1 : 0;
}

void putInGroup(Level& level, const ObjectIndices& indices, const std::string& group) {
    for (const std::size_t index : indices.objects) {
        Object object = level.objects[index];
        object.group = group;
        level.objects.set(index, std::move(object));
    }
    for (const std::size_t index : indices.paths) {
        LevelPath path = level.paths[index];
        path.group = group;
        level.paths.set(index, std::move(path));
    }
}

/// `layer` is an id, or empty for in front of all.
void putOnLayer(Level& level, std::span<const std::size_t> indices, const JsonReader& layer) {
    if (!layer.text().empty() && !report(layer, findLayer(level, layer.text()))) {
        return;
    }
    for (const std::size_t index : indices) {
        Object object = level.objects[index];
        object.layer = layer.text();
        level.objects.set(index, std::move(object));
    }
}

void orderObjects(Level& level, const JsonReader& arguments) {
    const ObjectIndices indices = readObjects(level, arguments);
    if (arguments["layer"].present()) {
        putOnLayer(level, indices.objects, arguments["layer"]);
    }
    if (arguments["group"].present()) {
        putInGroup(level, indices, arguments["group"].text());
    }
    const bool inFront = arguments["inFrontOf"].present();
    const JsonReader neighbour = arguments[inFront ? "inFrontOf" : "behind"];
    if (neighbour.present()) {
        if (arguments["to"].present() || (inFront && arguments["behind"].present())) {
            arguments.refuse("give only one of \"to\", \"behind\" and \"inFrontOf\"");
        }
        if (const std::optional<std::size_t> path = indexOfPath(level, neighbour.text())) {
            reorder(level.paths, indices.paths, *path + (inFront ? 1 : 0));
        } else if (const Result<std::size_t> object = findObject(level, neighbour.text());
                   report(neighbour, object)) {
            reorder(level.objects, indices.objects, *object + (inFront ? 1 : 0));
        }
        return;
    }

    constexpr std::array<std::string_view, 4> places = {"back", "front", "backward", "forward"};
    const std::string_view to = places[arguments["to"].choice(places)];
    if (to == "back" || to == "front") {
        reorder(level.objects, indices.objects, to == "front" ? level.objects.size() : 0);
        reorder(level.paths, indices.paths, to == "front" ? level.paths.size() : 0);
    } else if (!indices.objects.empty()) {
        reorder(level.objects, indices.objects, placeOneStepOn(level, indices.objects, to == "forward"));
    }
}

void groupObjects(Level& level, const JsonReader& arguments) {
    const JsonReader given = arguments["id"];
    const std::string name = given.present() ? given.text() : takeGroupName(level, "group");
    if (name.empty() || indexOfObject(level, name) || indexOfPath(level, name)) {
        given.refuse(fmt::format("\"{}\" is empty, or the id of an object or a path", name));
    }
    putInGroup(level, readObjects(level, arguments), name);
}

void ungroupObjects(Level& level, const JsonReader& arguments) {
    putInGroup(level, readObjects(level, arguments), "");
}

/// What is lined up as one: an object, a path, or the members of a group.
struct Unit {
    ObjectIndices members;
    Rectangle bounds = {};
};

/// The members of a single group are lined up among themselves.
std::vector<Unit> unitsOf(const Level& level, const ObjectIndices& indices, bool joinGroups = true) {
    std::vector<Unit> units;
    std::map<std::string, std::size_t> places; // by group
    const auto membersFor = [&](const std::string& group) -> ObjectIndices& {
        const bool isAlone = group.empty() || !joinGroups;
        const std::size_t place =
            isAlone ? units.size() : places.try_emplace(group, units.size()).first->second;
        units.resize(std::max(units.size(), place + 1));
        return units[place].members;
    };
    for (const std::size_t index : indices.objects) {
        membersFor(level.objects[index].group).objects.push_back(index);
    }
    for (const std::size_t index : indices.paths) {
        membersFor(level.paths[index].group).paths.push_back(index);
    }
    if (units.size() == 1 && joinGroups) {
        return unitsOf(level, indices, false);
    }
    for (Unit& unit : units) {
        unit.bounds = boundsOf(copiesOf(level, unit.members));
    }
    return units;
}

void alignObjects(Level& level, const JsonReader& arguments) {
    constexpr std::array<std::string_view, 6> edges = {"left", "centerX", "right",
                                                       "top",  "centerY", "bottom"};
    const std::size_t edge = arguments["to"].choice(edges);
    const ObjectIndices indices = readObjects(level, arguments);
    if (indices.empty()) {
        return;
    }
    const double share = static_cast<double>(edge % 3) / 2;
    const auto edgeOf = [&](const Rectangle& box) { return box.corner + box.size() * share; };
    const Point target = edgeOf(boundsOf(copiesOf(level, indices)));
    for (const Unit& unit : unitsOf(level, indices)) {
        const Point way = target - edgeOf(unit.bounds);
        report(arguments, moveObjects(level, unit.members, edge < 3 ? Point{way.x, 0} : Point{0, way.y}));
    }
}

/// The first and the last stay, and the gaps between all become equal.
void distributeObjects(Level& level, const JsonReader& arguments) {
    const bool across = arguments["axis"].choice(std::array<std::string_view, 2>{"x", "y"}) == 0;
    const Point axis = across ? Point{1, 0} : Point{0, 1};
    std::vector<Unit> units = unitsOf(level, readObjects(level, arguments));
    if (units.size() < 3) {
        arguments.refuse("that takes at least three objects");
        return;
    }
    std::ranges::stable_sort(units, {}, [&](const Unit& unit) { return dot(unit.bounds.center(), axis); });
    double next = dot(units.front().bounds.corner, axis);
    double room = dot(units.back().bounds.corner + units.back().bounds.size(), axis) - next;
    for (const Unit& unit : units) {
        room -= dot(unit.bounds.size(), axis);
    }
    const double gap = room / static_cast<double>(units.size() - 1);
    units.pop_back();
    for (const Unit& unit : units) {
        report(arguments, moveObjects(level, unit.members, axis * (next - dot(unit.bounds.corner, axis))));
        next += dot(unit.bounds.size(), axis) + gap;
    }
}

} // namespace

std::vector<Command> arrangeCommands() {
    return {
        {.id = "object.move",
         .label = "Move objects",
         .parameters = {"object", "by"},
         .handler = Edit{moveAll}},
        {.id = "object.turn",
         .label = "Turn objects",
         .parameters = {"object", "turn"},
         .handler = Edit{turnObjects}},
        {.id = "object.order",
         .label = "Reorder objects",
         .parameters = {"object", "to", "behind", "inFrontOf", "layer", "group"},
         .handler = Edit{orderObjects}},
        {.id = "object.group",
         .label = "Group objects",
         .parameters = {"object", "id"},
         .handler = Edit{groupObjects}},
        {.id = "object.ungroup",
         .label = "Ungroup objects",
         .parameters = {"object"},
         .handler = Edit{ungroupObjects}},
        {.id = "object.align",
         .label = "Align objects",
         .parameters = {"object", "to"},
         .handler = Edit{alignObjects}},
        {.id = "object.distribute",
         .label = "Distribute objects",
         .parameters = {"object", "axis"},
         .handler = Edit{distributeObjects}},
    };
}

} // namespace scarp
