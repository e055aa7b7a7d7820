#version 450 core

layout(binding = 0) uniform sampler2D image;

in vec2 place;
out vec4 color;

void main() {
    ivec2 size = textureSize(image, 0);
    color = texelFetch(image, clamp(ivec2(place * size), ivec2(0), size - 1), 0);
}
