#version 450 core

flat in vec4 flatTint;
out vec4 color;

void main() {
    color = flatTint;
}
