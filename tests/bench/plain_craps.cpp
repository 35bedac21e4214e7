// The simulator's baseline: craps as anyone would first write it. It prints the wins in N rounds.
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <random>

int main(int argc, char** argv) {
  const std::int64_t rounds = argc == 2 ? std::strtoll(argv[1], nullptr, 10) : 0;
  std::mt19937 generator(std::random_device{}());
  std::uniform_int_distribution<int> die(1, 6);
  const auto roll = [&] {
    const int first = die(generator);
    return first + die(generator);
  };

  std::int64_t wins = 0;
  for (std::int64_t round = 0; round < rounds; ++round) {
    const int first = roll();
    if (first == 7 || first == 11) {
      ++wins;
    } else if (first != 2 && first != 3 && first != 12) {
      int sum = roll();
      while (sum != first && sum != 7) {
        sum = roll();
      }
      wins += sum == first ? 1 : 0;
    }
  }
  std::cout << R"({"wins":)" << wins << "}\n";
}
