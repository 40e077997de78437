// The judge's driver for C++. The protocol is described in `protocol.rs`.

#include "headers.hpp"
#include "crashes.hpp"
#include "memory.hpp"
#include "tracer.hpp"
#ifdef _WIN32
#include <chrono>
#endif

namespace life_judge {

inline bool is_traced = false;

using Board = std::vector<std::vector<int>>;

// Numbers in any kind of pair, in any kind of collection.
template <typename Value>
std::string to_json(Value&& value) {
  if constexpr (std::is_arithmetic_v<std::decay_t<Value>>) {
    return std::to_string(value);
  } else if constexpr (requires { value.begin(); }) {
    std::string json = "[";
    for (auto&& part : value) json += (json.size() > 1 ? "," : "") + life_judge::to_json(part);
    return json + "]";
  } else {
    const auto& [row, col] = value;
    return "[" + life_judge::to_json(row) + "," + life_judge::to_json(col) + "]";
  }
}

inline long long nanoseconds() {
#ifdef _WIN32
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
#else
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1'000'000'000LL + now.tv_nsec;
#endif
}

inline std::string answer(long long measure, const std::string& board, const std::string& result) {
  return "ok\t" + std::to_string(measure) + "\t" + board + "\t" + result;
}

inline long long read_number(std::FILE* requests) {
  long long number = 0;
  if (std::fscanf(requests, "%lld ", &number) != 1) std::_Exit(0);
  return number;
}

// The rest of a board's request, after the number of its rows.
inline Board read_board(std::FILE* requests, long long rows, long long& calls) {
  Board board(rows, std::vector<int>(read_number(requests)));
  calls = read_number(requests);
  for (auto& row : board) {
    for (int& cell : row) cell = std::fgetc(requests) - '0';
  }
  return board;
}

#if defined(LIFE_infinite)
template <typename Solve>
std::string call(Solve solve, std::FILE* requests, long long count, bool) {
  std::set<std::pair<long long, long long>> live;
  while (count-- > 0) {
    const long long row = read_number(requests);
    live.emplace(row, read_number(requests));
  }
  if (is_traced) life_tracer::begin(nullptr);
  const std::string cells = life_judge::to_json(solve(live));
  life_tracer::end();
  return answer(0, cells, "null");
}
#elif defined(LIFE_stream)
template <typename Solve>
std::string call(Solve solve, std::FILE* requests, long long rows, bool space) {
  long long calls = 0;
  const Board board = read_board(requests, rows, calls);
  Board written, reads(1);
  int read = 0;
  std::function read_row = [&] { return read < rows ? board[read++] : std::vector<int>(); };
  std::function write_row = [&](const std::vector<int>& row) {
    if (space || written.size() > board.size()) return;
    written.push_back(row);
    reads[0].push_back(read);
  };
  peak_bytes = live_bytes = 0;
  if (is_traced) life_tracer::begin(nullptr);
  solve(read_row, write_row);
  life_tracer::end();
  const long long bytes = peak_bytes;
  return answer(bytes, to_json(written), to_json(reads));
}
#else
template <typename Solve>
std::string call(Solve solve, std::FILE* requests, long long rows, bool space) {
  long long calls = 0;
  Board board = read_board(requests, rows, calls), returned;
  if (is_traced) life_tracer::begin(&board);
  if (space) stack_bytes();
  peak_bytes = live_bytes = 0;
  const long long start = nanoseconds();
  while (calls-- > 0) {
    // Only a new board is kept. Keeping a reference would copy.
    if constexpr (std::is_same_v<decltype(solve(board)), Board>) {
      returned = solve(board);
    } else {
      solve(board);
    }
  }
  const long long measure = space ? peak_bytes + stack_bytes() : nanoseconds() - start;
  life_tracer::end();
  return answer(measure, to_json(board), returned.empty() ? "null" : to_json(returned));
}
#endif

template <typename Solve>
int serve(const std::string& mode, Solve solve) {
  std::FILE* requests = std::fopen("requests", "r");
  replies = std::fopen("replies", "a");
  if (!requests || !replies) return 1;
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  report_crashes(mode == "locate");
  is_traced = mode == "trace";
  count_heap();
  reply("ready");
  while (true) {
    const long long first = read_number(requests);
    std::cout << '\x1e' << std::flush;
    reply(call(solve, requests, first, mode == "space").c_str());
  }
}

}  // namespace life_judge

// The learner's macros, such as `#define int long long`, reach no more than what follows.
#define main learner_main
#include "learner_file.cpp"
#undef main

// LIFE_ENTRY is set on the command line, for example to `Solution().gameOfLife`.
signed main(signed, char** life_arguments) {
  return life_judge::serve(life_arguments[1], [](auto&... life_given) -> decltype(auto) {
    return LIFE_ENTRY(life_given...);
  });
}
