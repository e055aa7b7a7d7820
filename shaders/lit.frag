#version 450 core

// The finished colours over the sky, in the level's light.

layout(binding = 0) uniform sampler2D colors; // premultiplied, and clear where the sky shows
layout(binding = 1) uniform sampler2D lightMap;
layout(location = 2) uniform vec4 toCell; // cell = gl_FragCoord.xy * toCell.xy + toCell.zw
layout(location = 3) uniform vec2 levelSize; // in cells
layout(location = 4) uniform vec4 skyAtTop;
layout(location = 5) uniform vec4 skyPerCell;
layout(location = 6) uniform vec4 ambient;
layout(location = 7) uniform vec4 backdrop;
layout(location = 8) uniform ivec2 lastTexel; // of the light map, which wraps round at a power of two
layout(location = 9) uniform vec4 sunColor;

out vec4 color;

const float brightest = 3.0; // as in upsample.comp

// Lamps do not light the sky, but show in the air before it. Their colour is deepened, without a change of hue,
// since a pale one would only turn a blue sky grey.
vec3 behindHaze(vec3 sky, vec3 lamps, float peak) {
    float white = 0.7 * min(lamps.r, min(lamps.g, lamps.b));
    vec3 tint = (lamps - white) / max(peak - white, 1e-4);
    return mix(sky, tint, 0.7 * peak / (1.0 + 0.75 * peak));
}

void main() {
    vec2 cell = gl_FragCoord.xy * toCell.xy + toCell.zw;
    vec4 front = texelFetch(colors, ivec2(gl_FragCoord.xy), 0);
    vec4 texel = texelFetch(lightMap, ivec2(cell) & lastTexel, 0);
    vec3 direct = min(texel.rgb, 1.0) * brightest;
    vec3 lamps = max(texel.rgb * brightest - sunColor.rgb * texel.a, 0.0);
    float peak = max(lamps.r, max(lamps.g, lamps.b));

    // As litBy() in core/sdf/light/lamp.cpp.
    vec3 excess = max(ambient.rgb + direct - 1.0, 0.0);
    vec3 light = min(ambient.rgb + direct, 1.0) + excess / (1.0 + excess);

    // Daylight gives the sky its own colour back, and so shows where it falls into a cave. A moon is too weak.
    float daylight = texel.a * smoothstep(0.7, 1.0, max(sunColor.r, max(sunColor.g, sunColor.b)));
    vec3 sky = behindHaze((skyAtTop.rgb + skyPerCell.rgb * cell.y) * mix(ambient.rgb, vec3(1.0), daylight), lamps, peak);

    // Eight bits are too few for a slow fade in the dark, so wherever light falls it is dithered.
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    vec3 lit = front.rgb * light + sky * (1.0 - front.a) + noise / 255.0 * min(64.0 * mix(lamps, direct, front.a), 1.0);

    bool inLevel = all(greaterThanEqual(cell, vec2(0.0))) && all(lessThan(cell, levelSize));
    color = inLevel ? vec4(lit, 1.0) : front + backdrop * (1.0 - front.a);
}
