#include "core/editor/commands/arguments.h"
#include "core/editor/commands/machines/machine_commands.h"
#include "core/io/json/json_fields.h"
#include "core/level/machines/chain.h"
#include "core/level/objects/object_set.h"
#include "core/level/objects/references.h"

namespace scarp {
namespace {

ChainPlan::End readEnd(const Level& level, const JsonReader& place, const JsonReader& holder) {
    ChainPlan::End end = {place.point(anywhere)};
    if (holder.present()) {
        readHolder(level, holder, end.holder.emplace());
    } else {
        end.holder = holderAt(level, end.at);
    }
    return end;
}

void addChainOfLinks(Level& level, const JsonReader& arguments) {
    ChainPlan plan;
    readField(arguments["kind"], plan.kind);
    plan.ends = {readEnd(level, arguments["from"], arguments["a"]),
                 readEnd(level, arguments["to"], arguments["b"])};

    // What would otherwise just fall down hangs on the backdrop.
    const auto isHeld = [&](const ChainPlan::End& end) {
        const std::optional<std::size_t> object =
            end.holder ? indexOfObject(level, end.holder->b) : std::nullopt;
        return end.holder && (!object || level.objects[*object].body != BodyType::Dynamic);
    };
    for (ChainPlan::End& end : plan.ends) {
        if (!end.holder && (plan.kind == ChainKind::Bridge || std::ranges::none_of(plan.ends, isHeld))) {
            end.holder.emplace();
        }
    }

    const JsonReader id = arguments["id"];
    plan.group = id.present() ? id.text() : takeGroupName(level, nameOf(plan.kind));
    if (plan.group.empty() || isIdTaken(level, plan.group) || isGroup(level, plan.group)) {
        id.refuse(fmt::format("\"{}\" is empty or already taken", plan.group));
    }
    if (arguments["links"].present()) {
        plan.links = arguments["links"].integer(1, ChainPlan::maxLinks);
    }
    if (arguments["slack"].present()) {
        plan.slack = arguments["slack"].number({0, 1});
    }
    if (arguments["breakForce"].present()) {
        plan.breakForce = arguments["breakForce"].number({0, 1e9});
    }
    if (arguments.status()) {
        report(arguments, addChain(level, std::move(plan)));
    }
}

} // namespace

std::vector<Command> chainCommands() {
    return {{.id = "chain.add",
             .label = "Add a rope, chain or bridge",
             .parameters = {"id", "kind", "from", "to", "a", "b", "links", "slack", "breakForce"},
             .handler = Edit{addChainOfLinks}}};
}

} // namespace scarp
