// The canvas, through SDL2 and WebGL 2. Input does not come this way: see ui/mirror.hpp.
#pragma once

struct SDL_Window;

namespace tapet::browser {

/// It needs ImGui's context, and lasts as long as the page.
class Window {
 public:
  Window();

  /// The size is in device pixels.
  void beginFrame(int width, int height);
  /// Sends what has changed in the atlas to its texture, and leaves that bound. False if nothing had.
  static bool uploadAtlas();
  void present();

  /// The context is gone, and with it the shaders and the atlas. The next frame makes them again.
  static void forgetDeviceObjects();

 private:
  SDL_Window* window_ = nullptr;
};

}  // namespace tapet::browser
