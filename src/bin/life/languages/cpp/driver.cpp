// The judge's driver for C++. The protocol is described in `protocol.rs`.

// LeetCode includes the standard library for you.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "runtime.hpp"
#ifdef JUDGE_TRACED
#include "tracer.hpp"
#endif

using namespace std;

#define main learner_main
#include "learner_file.cpp"
#undef main

namespace judge {

using Board = std::vector<std::vector<int>>;

std::string to_json(const Board& board) {
  std::string json = "[";
  for (const auto& row : board) {
    json += json.size() > 1 ? ",[" : "[";
    for (std::size_t j = 0; j < row.size(); j++) json += (j ? "," : "") + std::to_string(row[j]);
    json += "]";
  }
  return json + "]";
}

// Calls `solve`, and keeps its result if that is a new board. Keeping a reference would copy.
template <typename Solve>
void keep_result(Solve solve, Board& returned) {
  if constexpr (std::is_same_v<decltype(solve()), Board>) {
    returned = solve();
  } else {
    solve();
  }
}

long long nanoseconds() {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1'000'000'000LL + now.tv_nsec;
}

std::string call(Board& board, long long calls, bool space) {
  Board returned;
  peak_bytes = live_bytes = 0;
  const long long start = nanoseconds();
  // JUDGE_ENTRY is set on the command line, for example to `Solution().gameOfLife`.
  while (calls-- > 0) keep_result([&]() -> decltype(auto) { return JUDGE_ENTRY(board); }, returned);
  const long long measure = space ? peak_bytes : nanoseconds() - start;
  return "ok\t" + std::to_string(measure) + "\t" + to_json(board) + "\t" +
         (returned.empty() ? "null" : to_json(returned));
}

}  // namespace judge

int main(int, char** arguments) {
  std::FILE* requests = std::fopen("requests", "r");
  judge::replies = std::fopen("replies", "a");
  if (!requests || !judge::replies) return 1;
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  judge::report_crashes(std::strcmp(arguments[1], "locate") == 0);
  judge::reply("ready");

  long long rows = 0, cols = 0, calls = 0;
  while (std::fscanf(requests, "%lld %lld %lld ", &rows, &cols, &calls) == 3) {
    judge::Board board(rows, std::vector<int>(cols));
    for (auto& row : board) {
      for (int& cell : row) cell = std::fgetc(requests) - '0';
    }
    std::cout << '\x1e' << std::flush;
#ifdef JUDGE_TRACED
    life_tracer::begin(board);
#endif
    const std::string line = judge::call(board, calls, std::strcmp(arguments[1], "space") == 0);
#ifdef JUDGE_TRACED
    life_tracer::end();
#endif
    judge::reply(line.c_str());
  }
  std::_Exit(0);
}
