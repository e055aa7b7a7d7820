// Follows light.glsl. Each invocation fills four cells of the light map from the four samples round them, as
// TileLight does in core/sdf/light/light_march.cpp. A cell takes nothing from a sample behind a wall.

layout(binding = 1) uniform sampler2D samples; // with their openness as alpha
layout(binding = 2) uniform sampler2D glow;
layout(binding = 0, rgb10_a2) restrict writeonly uniform image2D lightMap;

const float brightest = 3.0; // as in lit.frag

float opennessAt(ivec2 cell) {
    return opennessOf(roomAt(vec2(cell) + 0.5));
}

// Its light with a weight of 1, or nothing. `between` is the openness of the way there.
vec4 ifJoined(vec4 other, float between, float own) {
    return min(other.a, between) >= own ? vec4(other.rgb, 1.0) : vec4(0.0);
}

void store(ivec2 texel, vec4 sum, bool glows) {
    vec3 light = sum.rgb / max(sum.a, 1.0);
    if (glows) {
        light = max(light, texelFetch(glow, texel, 0).r);
    }
    imageStore(lightMap, texel, vec4(light / brightest, 1.0));
}

void main() {
    Job job = jobs[gl_WorkGroupID.y];
    ivec2 place = ivec2(gl_GlobalInvocationID.x & 31u, gl_GlobalInvocationID.x >> 5u);
    ivec2 first = job.slot * samplesAcross + place;
    vec4 topLeft = texelFetch(samples, first, 0);
    vec4 topRight = texelFetch(samples, first + ivec2(1, 0), 0);
    vec4 bottomLeft = texelFetch(samples, first + ivec2(0, 1), 0);
    vec4 bottomRight = texelFetch(samples, first + ivec2(1, 1), 0);

    ivec2 cell = job.corner + 2 * place;
    float top = opennessAt(cell + ivec2(1, 0));
    float left = opennessAt(cell + ivec2(0, 1));
    float middle = opennessAt(cell + ivec2(1, 1));
    float right = opennessAt(cell + ivec2(2, 1));
    float bottom = opennessAt(cell + ivec2(1, 2));

    ivec2 texel = job.slot * side + 2 * place;
    bool glows = job.glows != 0;
    store(texel, vec4(topLeft.rgb, 1.0), glows);
    store(texel + ivec2(1, 0), ifJoined(topLeft, top, top) + ifJoined(topRight, top, top), glows);
    store(texel + ivec2(0, 1), ifJoined(topLeft, left, left) + ifJoined(bottomLeft, left, left), glows);
    store(texel + ivec2(1, 1),
          ifJoined(topLeft, max(top, left), middle) + ifJoined(topRight, max(top, right), middle) +
              ifJoined(bottomLeft, max(bottom, left), middle) + ifJoined(bottomRight, max(bottom, right), middle),
          glows);
}
