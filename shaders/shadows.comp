// Follows light.glsl. Each invocation lights one sample of a tile, by the same steps as lightAt() in
// core/sdf/light/light_march.cpp, which has the reasoning.
//
// Mesa's llvmpipe silently ends all loops after 65,535 turns. With the limit on lamps that leaves 250 for each,
// where a ray takes tens, and a ray that is cut short counts as stopped.

struct Lamp {
    vec2 at;
    vec2 axis;
    vec3 color;
    float range;
    float radius;
    float outerCosine;
    float innerCosine;
    int castsShadows;
};

layout(std430, binding = 1) restrict readonly buffer Lamps { Lamp lamps[]; };
layout(binding = 0, rgba16f) restrict writeonly uniform image2D samples;

const float contact = 0.2;
const float shortestStep = 0.5;
const float overStairs = 1.8;
const int mostSteps = 384;
const float widestCone = 20.0;
const float faintest = 1.0 / 1024.0;

struct Receiver {
    vec2 at;
    vec2 room;
    vec2 outwards;
};

vec2 unitOf(vec2 way) {
    return way / max(length(way), 1e-3);
}

Receiver receiverAt(vec2 point) {
    Receiver receiver = Receiver(point, roomAt(point), vec2(0.0));
    if (receiver.room.x < 0.0 || (receiver.room.x < overStairs && receiver.room.y > 0.0)) {
        vec2 slope = 0.25 * vec2(roomAt(point + vec2(2.0, 0.0)).x - roomAt(point - vec2(2.0, 0.0)).x,
                                 roomAt(point + vec2(0.0, 2.0)).x - roomAt(point - vec2(0.0, 2.0)).x);
        receiver.outwards = slope / max(length(slope), 1.0);
    }
    return receiver;
}

// Returns how much of the light at `start` gets to the receiver.
float leaveSolid(Receiver receiver, vec2 toLight, float span, out vec2 start) {
    vec2 room = receiver.room;
    bool inGround = room.x < 0.0;
    bool inAir = min(room.x, room.y) > 0.0;
    vec2 way = unitOf(toLight + receiver.outwards * 0.8);
    float deepest = inGround ? groundDepth : shapeDepth;
    float height = inGround || inAir ? room.x : room.y;
    float travelled = 0.0;
    bool stopped = false;
    while (!inAir && !stopped && height < 0.7 && travelled < span) {
        float stride = inGround ? 1.0 - height : min(1.0 - height, room.x);
        travelled = min(travelled + max(stride, shortestStep), span);
        room = roomAt(receiver.at + way * travelled);
        stopped = travelled > deepest + 1.5 || (!inGround && room.x < contact);
        height = inGround ? room.x : room.y;
    }
    start = receiver.at + way * travelled + receiver.outwards * clamp(overStairs - height, 0.0, 1.0);
    float left = clamp(1.0 - (travelled + min(1.0 - height, 0.3) - 1.5) / deepest, 0.0, 1.0);
    return stopped ? 0.0 : left * left;
}

float visibility(vec2 from, vec2 way, float span, float spread, vec2 atLight) {
    bool inShape = atLight.y < 1.0;
    float ignored = inShape ? shapeDepth : -1e6;
    float clearance = (inShape ? atLight.x : min(atLight.x, atLight.y)) - contact;
    float seen = 1.0;
    float travelled = 0.0;
    for (int steps = 0; steps < mostSteps && travelled < span && seen > 0.02; ++steps) {
        vec2 room = roomAt(from + way * travelled);
        float left = span - travelled;
        float nearest = min(room.x, max(room.y, ignored - left));
        float cone = clamp(min(spread, (clearance + 0.15 * left) / span) * travelled, 1e-3, widestCone);
        seen = min(seen, (nearest - contact) / cone);
        travelled += max(nearest - 0.5 * min(cone, nearest), shortestStep);
    }
    return travelled < span ? 0.0 : smoothstep(0.0, 1.0, seen);
}

float shareAt(Lamp lamp, vec2 point) {
    vec2 away = point - lamp.at;
    float squared = min(dot(away, away) / (lamp.range * lamp.range), 1.0);
    return (1.0 - squared) * (1.0 - squared) / (1.0 + 2.0 * squared) *
           smoothstep(lamp.outerCosine, lamp.innerCosine, dot(unitOf(away), lamp.axis));
}

float lampOn(Receiver receiver, Lamp lamp) {
    float share = shareAt(lamp, receiver.at);
    if (share < faintest || lamp.castsShadows == 0) {
        return share < faintest ? 0.0 : share;
    }
    vec2 start;
    float kept = leaveSolid(receiver, unitOf(lamp.at - receiver.at), distance(lamp.at, receiver.at), start);
    if (kept == 0.0) {
        return 0.0;
    }
    vec2 atLamp = roomAt(lamp.at);
    if (atLamp.x < contact) {
        return 0.0;
    }
    float span = max(distance(lamp.at, start), 1e-3);
    return share * kept * visibility(start, unitOf(lamp.at - start), span, lamp.radius / span, atLamp);
}

float sunOn(Receiver receiver) {
    vec2 start;
    float kept = leaveSolid(receiver, toSun, 1e6, start);
    if (kept == 0.0) {
        return 0.0;
    }
    float toEdge = toSun.y < 0.0 ? start.y : lastCell.y + 0.5 - start.y;
    float span = min(toEdge / max(abs(toSun.y), 1e-3), sunReach);
    return kept * visibility(start, toSun, span, sunSpread, vec2(1e6));
}

void main() {
    int index = int(gl_GlobalInvocationID.x);
    if (index >= samplesAcross * samplesAcross) {
        return;
    }
    Job job = jobs[gl_WorkGroupID.y];
    int row = int((float(index) + 0.5) / float(samplesAcross));
    ivec2 place = ivec2(index - row * samplesAcross, row);
    Receiver receiver = receiverAt(vec2(job.corner + 2 * place) + 0.5);
    float sun = 0.0;
    if (sunReach > 0.0) {
        sun = sunOn(receiver);
    }
    vec3 sum = vec3(0.0);
    bool isDeep = -receiver.room.x > groundDepth + 0.5 && job.reachesDeep == 0;
    for (int i = job.firstLamp; i < job.firstLamp + job.lampCount && !isDeep; ++i) {
        Lamp lamp = lamps[i];
        sum += lamp.color * lampOn(receiver, lamp);
    }
    imageStore(samples, job.slot * samplesAcross + place, vec4(sum, packSample(sun, opennessOf(receiver.room))));
}
