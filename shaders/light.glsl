#version 450 core

// The first part of shadows.comp and upsample.comp. Lengths are in the cells of core/sdf/light/light_field.h.
//
// All textures wrap round, so a tile keeps its place in them while the view moves.

layout(local_size_x = 64) in;

// One tile to light. The work groups' y says which.
struct Job {
    ivec2 corner; // its first cell
    ivec2 slot;   // its place in the samples and in the light map, in tiles
    int firstLamp;
    int lampCount;
    int glows;
    int reachesDeep; // any of its lamps casts no shadows
};

layout(std430, binding = 0) restrict readonly buffer Jobs { Job jobs[]; };

layout(std140, binding = 0) uniform Setup {
    vec2 lastCell; // the middle of the level's
    vec2 toField;  // texture coordinates to a cell
    vec3 sunColor;
    float sunSpread;
    vec2 toSun;
    float sunReach; // 0 without a sun
    float groundDepth;
    float shapeDepth;
};

layout(binding = 0) uniform sampler2D field;

const int side = 64;
const int samplesAcross = side / 2 + 1;

// The distance to the ground, and that to shapes.
vec2 roomAt(vec2 point) {
    return textureLod(field, clamp(point, vec2(0.5), lastCell) * toField, 0.0).xy * (32767.0 / 256.0);
}

// A sample's alpha holds two things: the share of the sun that gets to it, and its openness. The air has the
// lowest numbers, which are the most exact.
float packSample(float sun, float openness) {
    return sun + 2.0 * (2.0 - openness);
}

// Returns the same two.
vec2 unpackSample(float alpha) {
    float closedness = floor(0.5 * alpha + 0.25);
    return vec2(alpha - 2.0 * closedness, 2.0 - closedness);
}

// 0 in the ground, 1 in a shape and 2 in the air.
float opennessOf(vec2 room) {
    return room.x < 0.0 ? 0.0 : (room.y < 0.0 ? 1.0 : 2.0);
}
