#version 450 core

// A page of terrain over the sky. Texels are fetched by position and never filtered, so pixels stay crisp
// and pages meet without a seam. The sky is mixed in here because blending is slow in software.
// In a level with light it is clear here, and lit.frag draws it.

layout(binding = 0) uniform sampler2D page;
layout(location = 2) uniform vec4 toTexel; // texel = gl_FragCoord.xy * toTexel.xy + toTexel.zw
layout(location = 3) uniform ivec2 lastTexel;
layout(location = 4) uniform vec4 skyAtTop; // of the page
layout(location = 5) uniform vec4 skyPerTexel;
layout(location = 6) uniform bool onSky; // false for a page in front of others, which is blended

out vec4 color;

void main() {
    vec2 at = gl_FragCoord.xy * toTexel.xy + toTexel.zw;
    vec4 terrain = texelFetch(page, clamp(ivec2(at), ivec2(0), lastTexel), 0);
    color = onSky ? mix(skyAtTop + skyPerTexel * at.y, vec4(terrain.rgb, 1.0), terrain.a) : terrain;
}
