// How Dear ImGui is compiled, for the page and the tests alike.
#pragma once

// With 16 bits, the indices of a busy factory overflow and later text vanishes.
#define ImDrawIdx unsigned int
#define IMGUI_USE_WCHAR32
#define IMGUI_DEFINE_MATH_OPERATORS

#define IMGUI_DISABLE_DEBUG_TOOLS
#define IMGUI_DISABLE_DEFAULT_FONT
#define IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS
#define IMGUI_DISABLE_DEMO_WINDOWS
#define IMGUI_DISABLE_OBSOLETE_FUNCTIONS
