#version 450 core

layout(location = 0) in vec2 position; // in level pixels
layout(location = 1) in vec4 tint;

layout(location = 0) uniform vec2 corner; // the level position at the viewport's top left
layout(location = 1) uniform vec2 scale;  // clip space to a level pixel

flat out vec4 flatTint;

void main() {
    flatTint = tint;
    gl_Position = vec4((position - corner) * scale + vec2(-1.0, 1.0), 0.0, 1.0);
}
