// The page's list of exercises. The native tests of the page use it too.
#include "browser/exercises.hpp"

#include <array>

#include "exercises/arrays/screen/screen.hpp"
#include "exercises/cards/screen/screen.hpp"
#include "exercises/craps/screen/screen.hpp"
#include "exercises/rats/screen/screen.hpp"

namespace tapet::browser {

ui::Exercises exercises() {
  static const std::array all{
      arrays::screen::exercise(),
      craps::screen::exercise(),
      cards::screen::exercise(),
      rats::screen::exercise(),
  };
  return all;
}

}  // namespace tapet::browser
