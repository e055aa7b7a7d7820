// Follows light.glsl. Each invocation fills four cells of the light map from the four samples round them, as
// TileLight does in core/sdf/light/light_march.cpp. A cell takes nothing from a sample behind a wall.

layout(binding = 1) uniform sampler2D samples; // the lamps' light, and packSample() as alpha
layout(binding = 2) uniform sampler2D glow;
layout(binding = 0, rgba16f) restrict writeonly uniform image2D lightMap; // all light, and the sun's share

const float brightest = 3.0; // as in lit.frag

float opennessAt(ivec2 cell) {
    return opennessOf(roomAt(vec2(cell) + 0.5));
}

struct Sample {
    vec4 light; // of the lamps, and the share of the sun
    float openness;
};

Sample sampleAt(ivec2 place) {
    vec4 texel = texelFetch(samples, place, 0);
    vec2 parts = unpackSample(texel.a);
    return Sample(vec4(texel.rgb, parts.x), parts.y);
}

// 1 or 0. `between` is the openness of the way there.
float weightOf(Sample other, float between, float own) {
    return min(other.openness, between) >= own ? 1.0 : 0.0;
}

vec4 meanOf(Sample a, Sample b, float own) {
    vec2 weights = vec2(weightOf(a, own, own), weightOf(b, own, own));
    return (a.light * weights.x + b.light * weights.y) / max(weights.x + weights.y, 1.0);
}

void store(ivec2 texel, vec4 mean, bool glows) {
    vec3 light = mean.rgb + sunColor * mean.a;
    if (glows) {
        light = max(light, texelFetch(glow, texel, 0).r);
    }
    imageStore(lightMap, texel, vec4(light / brightest, mean.a));
}

void main() {
    Job job = jobs[gl_WorkGroupID.y];
    ivec2 place = ivec2(gl_GlobalInvocationID.x & 31u, gl_GlobalInvocationID.x >> 5u);
    ivec2 first = job.slot * samplesAcross + place;
    Sample topLeft = sampleAt(first);
    Sample topRight = sampleAt(first + ivec2(1, 0));
    Sample bottomLeft = sampleAt(first + ivec2(0, 1));
    Sample bottomRight = sampleAt(first + ivec2(1, 1));

    ivec2 cell = job.corner + 2 * place;
    float top = opennessAt(cell + ivec2(1, 0));
    float left = opennessAt(cell + ivec2(0, 1));
    float middle = opennessAt(cell + ivec2(1, 1));
    float right = opennessAt(cell + ivec2(2, 1));
    float bottom = opennessAt(cell + ivec2(1, 2));

    ivec2 texel = job.slot * side + 2 * place;
    bool glows = job.glows != 0;
    store(texel, topLeft.light, glows);
    store(texel + ivec2(1, 0), meanOf(topLeft, topRight, top), glows);
    store(texel + ivec2(0, 1), meanOf(topLeft, bottomLeft, left), glows);
    vec4 weights = vec4(weightOf(topLeft, max(top, left), middle), weightOf(topRight, max(top, right), middle),
                        weightOf(bottomLeft, max(bottom, left), middle),
                        weightOf(bottomRight, max(bottom, right), middle));
    vec4 sum = mat4(topLeft.light, topRight.light, bottomLeft.light, bottomRight.light) * weights;
    store(texel + ivec2(1, 1), sum / max(dot(weights, vec4(1.0)), 1.0), glows);
}
