tapet_hot(rules/dealer.cpp rules/odds.cpp)
