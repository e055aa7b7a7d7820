#version 450 core

// What rays see: the shapes' distance functions and the ground's distance field. It is the first part of the
// compute shader. The structs and the reasoning are those of core/sdf.

layout(local_size_x = 64) in;

struct Primitive {
    vec2 center;
    vec2 axis;
    vec2 halfSize;
    float radius;
    float smoothing;
    int function;
    int first;
    int count;
    int followers;
};

struct Cell {
    int first;
    int count;
    float clear;
};

struct Ray {
    vec2 direction;
    float travelled;
    float range;
    ivec2 pixel;
    int steps;
    int state;
};

const int marching = 0, wantsTile = 1, outOfRange = 2, outOfSteps = 3, onGround = 4, onShape = 5;
const float touching = 0.02;
const float skin = 0.04;
const float huge = 3e38;

layout(std430, binding = 0) restrict buffer Rays { Ray rays[]; };
layout(std430, binding = 1) restrict readonly buffer Primitives { Primitive primitives[]; };
layout(std430, binding = 2) restrict readonly buffer Corners { vec2 corners[]; };
layout(std430, binding = 3) restrict readonly buffer Cells { Cell cells[]; };
layout(std430, binding = 4) restrict readonly buffer Members { int members[]; };
layout(std430, binding = 5) restrict readonly buffer Table { int table[]; };
layout(std430, binding = 6) restrict readonly buffer Tiles { uint tiles[]; };

layout(std140, binding = 0) uniform Setup {
    ivec2 base; // the eye's pixel
    vec2 origin; // the eye, from there
    ivec2 levelSize;
    ivec2 gridSize;
    vec2 gridOrigin;
    float cellSize;
    int tilesAcross;
    int rayCount;
    int stepLimit;
    int primitiveCount;
    int workLimit;
};

// Turns of loops so far in this dispatch.
int work = 0;

float cross2(vec2 a, vec2 b) {
    return a.x * b.y - a.y * b.x;
}

float distanceToSide(vec2 point, vec2 from, vec2 to) {
    vec2 along = to - from;
    return length(point - from - along * clamp(dot(point - from, along) / max(dot(along, along), 1e-12), 0.0, 1.0));
}

float starDistance(vec2 point, float tip, float notch, int count) {
    float wedge = radians(180.0) / count;
    float angle = atan(abs(point.x) + 1e-9, -point.y);
    float folded = abs(angle - 2.0 * wedge * floor(angle / (2.0 * wedge) + 0.5));
    vec2 inWedge = vec2(sin(folded), cos(folded)) * length(point);
    vec2 from = vec2(0.0, tip);
    vec2 to = vec2(sin(wedge), cos(wedge)) * notch;
    return distanceToSide(inWedge, from, to) * (cross2(to - from, inWedge - from) < 0.0 ? -1.0 : 1.0);
}

float polygonDistance(vec2 point, int first, int count) {
    float nearest = huge;
    bool inside = false;
    vec2 from = corners[first + count - 1];
    for (int i = first; i < first + count; ++i) {
        vec2 to = corners[i];
        nearest = min(nearest, distanceToSide(point, from, to));
        inside = inside != ((from.y <= point.y) != (to.y <= point.y) &&
                            (cross2(to - from, point - from) > 0.0) == (from.y < to.y));
        from = to;
    }
    work += count;
    return inside ? -nearest : nearest;
}

float distanceTo(Primitive shape, vec2 point) {
    vec2 offset = point - shape.center;
    vec2 local = vec2(dot(offset, shape.axis), cross2(shape.axis, offset));
    if (shape.function == 0) {
        vec2 past = abs(local) - shape.halfSize + shape.radius;
        return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0) - shape.radius;
    }
    if (shape.function == 1) {
        return max(length(local) - shape.halfSize.x, shape.radius - length(local));
    }
    if (shape.function == 2) {
        return starDistance(local, shape.halfSize.x, shape.radius, shape.count);
    }
    return polygonDistance(local, shape.first, shape.count);
}

float distanceToCompound(int index, vec2 point, out int nearestPrimitive) {
    float nearest = huge;
    nearestPrimitive = index;
    for (int i = index, last = index + primitives[index].followers; i <= last; ++i) {
        Primitive shape = primitives[i];
        float other = distanceTo(shape, point);
        if (i == index) {
            nearest = other;
        } else if (shape.smoothing == 0.0) {
            nearest = max(max(nearest, -other), (nearest - other) / 2.0 + skin);
        } else {
            float overlap = max(shape.smoothing - abs(nearest - other), 0.0);
            nearestPrimitive = other < nearest ? i : nearestPrimitive;
            nearest = min(nearest, other) - overlap * overlap / (4.0 * shape.smoothing);
        }
        work += 2;
    }
    return nearest;
}

float distanceToShapes(vec2 point, out int nearestPrimitive) {
    nearestPrimitive = -1;
    if (primitiveCount == 0) {
        return huge;
    }
    vec2 inCells = (point - gridOrigin) * (1.0 / cellSize);
    vec2 past = max(-inCells, inCells - gridSize);
    if (max(past.x, past.y) >= 0.0) {
        return (max(past.x, past.y) + 0.9) * cellSize;
    }
    Cell here = cells[int(inCells.y) * gridSize.x + int(inCells.x)];
    vec2 toEdge = min(fract(inCells), 1.0 - fract(inCells));
    float nearest = here.clear + cellSize * min(toEdge.x, toEdge.y);
    for (int i = here.first; i < here.first + here.count; ++i) {
        int primitive;
        float other = distanceToCompound(members[i], point, primitive);
        nearestPrimitive = other < nearest ? primitive : nearestPrimitive;
        nearest = min(nearest, other);
    }
    return nearest;
}

// As DistanceField::at, or -1 for a tile that has not been built.
int fieldAt(ivec2 pixel) {
    const int side = 64, reach = 32, unbuilt = -1, clear = -2;
    ivec2 outside = max(-pixel, pixel - levelSize + 1);
    if (max(outside.x, outside.y) > 0) {
        return max(outside.x, outside.y);
    }
    int entry = table[pixel.y / side * tilesAcross + pixel.x / side];
    ivec2 local = pixel & (side - 1);
    if (entry < 0) {
        ivec2 toEdge = min(local, side - 1 - local);
        return entry == unbuilt ? -1 : (entry == clear ? 1 + reach + min(toEdge.x, toEdge.y) : 0);
    }
    int index = (entry * side + local.x) * side + local.y;
    return int(bitfieldExtract(tiles[index >> 2], (index & 3) * 8, 8));
}
