#version 450 core
// Texels are fetched by position, so pixels stay crisp and a neighbour in the atlas never shows.

layout(binding = 0) uniform sampler2D image;

in vec2 texel;
flat in vec4 limits;
flat in vec4 factor;
out vec4 color;

void main() {
    color = min(texelFetch(image, ivec2(clamp(texel, limits.xy, limits.zw)), 0) * factor, 1.0);
}
