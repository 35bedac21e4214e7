tapet_library(cards SOURCES dealer.cpp deck.cpp game.cpp hand.cpp USES tapet_base)
