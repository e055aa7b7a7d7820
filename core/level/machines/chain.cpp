#include "core/level/machines/chain.h"
#include "core/level/machines/joint_ends.h"
#include "core/level/objects/references.h"
#include "core/terrain/columns.h"

namespace scarp {
namespace {

/// At 32 pixels to a metre.
struct LinkStyle {
    const char* stem;
    const char* name;
    Point size;
    double density;
    Color color;
};

constexpr std::array<LinkStyle, 3> linkStyles = {{{"rope", "Rope", {12, 3}, 8, rgb(0xd8b878)},
                                                  {"link", "Link", {14, 5}, 10, rgb(0x9aa7b8)},
                                                  {"plank", "Plank", {24, 7}, 5, rgb(0xb9824a)}}};

const Object* objectHolding(const Level& level, const ChainPlan::End& end) {
    const std::optional<std::size_t> index = end.holder ? indexOfObject(level, end.holder->b) : std::nullopt;
    return index ? &level.objects[*index] : nullptr;
}

/// The last point that is still inside its holder, on the way to the middle of the chain.
Point surfaceOf(const Level& level, const ChainPlan::End& end, Point middle) {
    const Object* object = objectHolding(level, end);
    const auto layer = std::ranges::find(level.layers, end.holder ? end.holder->layer : "", &Layer::id);
    const auto isInside = [&](Point point) {
        if (object != nullptr) {
            return distanceTo(object->shape, object->angle, point) <= 0;
        }
        return layer != level.layers.end() && layer->solid &&
               materialAt(layer->chunks, level.layout, toPixel(point));
    };
    const double way = length(middle - end.at);
    int pixels = 0;
    while (pixels + 2 < way && isInside(end.at + (middle - end.at) * ((pixels + 1) / way))) {
        ++pixels;
    }
    return pixels + 2 < way ? end.at + (middle - end.at) * (pixels / way) : end.at;
}

/// Evenly along a parabola that hangs down.
std::vector<Point> hingesAlong(Point from, Point to, int links, double slack) {
    const Point chord = to - from;
    const Point down = Point{-chord.y, chord.x} * (chord.x < 0 ? -1 : 1);
    const double sag = std::sqrt(3 * slack / 8); // of the chord's length
    const int samples = 16 * links;
    std::vector<Point> curve = {from};
    std::vector<double> distances = {0};
    for (int i = 1; i <= samples; ++i) {
        const double t = 1.0 * i / samples;
        curve.push_back(from + chord * t + down * (4 * sag * t * (1 - t)));
        distances.push_back(distances.back() + length(curve[i] - curve[i - 1]));
    }
    std::vector<Point> hinges = {from};
    for (int i = 1; i < links; ++i) {
        const double wanted = distances.back() * i / links;
        const auto next = std::ranges::lower_bound(distances, wanted) - distances.begin();
        const double share = (wanted - distances[next - 1]) / (distances[next] - distances[next - 1]);
        hinges.push_back(curve[next - 1] + (curve[next] - curve[next - 1]) * share);
    }
    hinges.push_back(to);
    return hinges;
}

/// Box2D stretches a chain whose links are much lighter than its load, and much heavier ones would lift that.
double densityOfLinks(const Level& level, const ChainPlan& plan, Point size, double usual) {
    double density = plan.kind == ChainKind::Bridge ? usual : 0;
    for (const ChainPlan::End& end : plan.ends) {
        if (const Object* load = objectHolding(level, end);
            load != nullptr && load->body == BodyType::Dynamic) {
            const Rectangle box = boxOf(load->shape);
            const double loadPerPixel = load->density * box.width * box.height / (size.x * size.y);
            density = std::max(density, std::ceil(loadPerPixel / 8 * 10) / 10);
        }
    }
    return density > 0 ? std::min(density, 10'000.0) : usual;
}

double toThousandths(double value) {
    return std::round(value * 1000) / 1000 + 0.0;
}

void addHinge(Level& level, const ChainPlan& plan, Joint joint, const std::string& link, Point at) {
    joint.id = joint.name = takeObjectId(level, "hinge");
    joint.a = link;
    joint.breakForce = plan.breakForce;
    joint.visible = plan.kind != ChainKind::Rope;
    JointEnds ends = endsOf(level, joint).value();
    ends.onA = at;
    setAnchors(joint, ends);
    joint.anchorA = {toThousandths(joint.anchorA.x), toThousandths(joint.anchorA.y)};
    joint.uid = uidOfNew(joint, ends.a->uid);
    level.joints.set(level.joints.size(), std::move(joint));
}

} // namespace

std::optional<Joint> holderAt(const Level& level, Point at) {
    Joint holder;
    for (const Object& object : level.objects) {
        const Rectangle box = boxOf(object.shape);
        if (object.hasBody() && object.body != BodyType::Sensor &&
            length(at - box.center()) <= length(box.size()) + 1 &&
            distanceTo(object.shape, object.angle, at) <= 1) {
            holder.b = object.id;
        }
    }
    if (const Layer* layer = holder.b.empty() ? layerToHold(level, at) : nullptr) {
        holder.layer = layer->id;
    }
    return holder.b.empty() && holder.layer.empty() ? std::nullopt : std::optional(holder);
}

Result<> addChain(Level& level, ChainPlan plan) {
    const Point middle = (plan.ends[0].at + plan.ends[1].at) / 2;
    const Point from = surfaceOf(level, plan.ends[0], middle);
    const Point to = surfaceOf(level, plan.ends[1], middle);
    const double span = length(to - from);
    const LinkStyle& style = linkStyles[static_cast<std::size_t>(plan.kind)];
    const Point usual = style.size * std::max(level.settings.pixelsPerMeter / 32, 2.0 / 3);
    if (plan.links == 0) {
        plan.links = static_cast<int>(std::clamp<double>(std::round(span / usual.x), 1, ChainPlan::maxLinks));
    }
    if (span < 2.0 * plan.links) {
        return fail("its ends are too close: each link needs 2 pixels");
    }
    if (level.objects.size() + plan.links > limits::objects ||
        level.joints.size() + plan.links >= limits::joints) {
        return fail("a level can have at most {} objects and {} joints", limits::objects, limits::joints);
    }

    // With no slack at all, a span would need endless force to hold it.
    const bool isSpan = plan.ends[0].holder && plan.ends[1].holder;
    const double flatness = (to.x - from.x) / span;
    const double slack = plan.slack.value_or(isSpan ? 0.015 * (flatness * flatness) : 0);
    const std::vector<Point> hinges = hingesAlong(from, to, plan.links, slack);
    const double thickness = std::round(usual.y);
    Object link = newObject(ObjectKind::Prop);
    link.name = style.name;
    link.color = style.color;
    link.group = plan.group;
    link.behaviour.blocksCharacter = plan.kind == ChainKind::Bridge;
    link.density = densityOfLinks(level, plan, {span / plan.links, thickness}, style.density);

    std::optional<Joint> holder = plan.ends[0].holder;
    for (int i = 0; i < plan.links; ++i) {
        const Point way = hinges[i + 1] - hinges[i];
        const Point corner = hinges[i] + way / 2 - Point{length(way), thickness} / 2;
        link.id = takeObjectId(level, style.stem);
        link.shape = Rectangle{
            {toThousandths(corner.x), toThousandths(corner.y)}, toThousandths(length(way)), thickness};
        link.angle = toThousandths(angleOf(way));
        link.uid = uidOfNew(link);
        SCARP_TRY(checkExtent(link.shape));
        level.objects.set(level.objects.size(), link);
        if (holder) {
            addHinge(level, plan, *holder, link.id, hinges[i]);
        }
        holder.emplace().b = link.id;
    }
    if (plan.ends[1].holder) {
        addHinge(level, plan, *plan.ends[1].holder, link.id, to);
    }
    return {};
}

} // namespace scarp
