#version 450 core
// A part of a picture over a parallelogram: one instance of a strip of two triangles.

layout(location = 0) uniform vec2 viewCorner; // in the level
layout(location = 1) uniform vec2 toClip;

layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 sides; // its top and its left side
layout(location = 2) in vec4 area;  // x, y, width and height, in the texture
layout(location = 3) in vec4 tint;

out vec2 texel;
flat out vec4 limits; // its first and last texels
flat out vec4 factor;

void main() {
    vec2 place = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    texel = area.xy + area.zw * place;
    limits = vec4(area.xy, area.xy + area.zw - 1.0);
    factor = vec4(tint.rgb * (255.0 / 128.0), tint.a);
    vec2 at = corner - viewCorner + sides.xy * place.x + sides.zw * place.y;
    gl_Position = vec4(at * toClip + vec2(-1.0, 1.0), 0.0, 1.0);
}
