tapet_hot(rules/simulator.cpp)
