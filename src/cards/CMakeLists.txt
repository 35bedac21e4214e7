tapet_library(cards
  SOURCES coach.cpp dealer.cpp deck.cpp game.cpp hand.cpp odds.cpp review.cpp strategy.cpp
  USES tapet_base)
tapet_hot(dealer.cpp odds.cpp)
