// The part of the judge's driver for C++ that is built once. The protocol is described in
// `protocol.rs`.

#include <cstring>
#include <ctime>

#include "crashes.hpp"
#include "driver.hpp"
#include "memory.hpp"
#include "tracer.hpp"
#ifdef _WIN32
#include <chrono>
#endif

namespace life_judge {

static std::FILE* requests = nullptr;
static bool is_traced = false;
static bool is_measured = false;
// The reply is written piece by piece, and counts only once its line is complete.
static char last_written = '\t';

static void write(const char* piece) {
  std::fputs(piece, replies);
  last_written = piece[std::strlen(piece) - 1];
}

static void separate() {
  if (last_written != '[' && last_written != '\t') write(",");
}

void open_list() {
  separate();
  write("[");
}

void add_number(long long number) {
  separate();
  char digits[24];
  std::snprintf(digits, sizeof digits, "%lld", number);
  write(digits);
}

void close_list() { write("]"); }

void begin_answer(long long measure) {
  life_tracer::end();
  flush_output();
  write("ok\t");
  add_number(measure);
  write("\t");
}

static long long nanoseconds() {
#ifdef _WIN32
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
#else
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1'000'000'000LL + now.tv_nsec;
#endif
}

static long long read_number() {
  long long number = 0;
  if (std::fscanf(requests, "%lld ", &number) != 1) std::_Exit(0);
  return number;
}

// The rest of a board's request, after the number of its rows.
static Board read_board(long long rows, long long& calls) {
  const long long cols = read_number();
  calls = read_number();
  Board board(rows, std::vector<int>(cols));
  for (long long i = 0; i < rows; i++) {
    int* cells = board[i].data();
    for (long long j = 0; j < cols; j++) cells[j] = std::fgetc(requests) - '0';
  }
  return board;
}

// Through pointers, since the checked iterators are slow.
static void add_board(const Board& board) {
  open_list();
  for (std::size_t i = 0; i < board.size(); i++) {
    const int* cells = board[i].data();
    open_list();
    for (std::size_t j = 0, cols = board[i].size(); j < cols; j++) add_number(cells[j]);
    close_list();
  }
  close_list();
}

static void call(SolveCells solve, long long count) {
  Cells live;
  while (count-- > 0) {
    const long long row = read_number();
    live.emplace(row, read_number());
  }
  if (is_traced) life_tracer::begin(nullptr);
  solve(live);
  write("\tnull");
}

static void call(SolveStream solve, long long rows) {
  long long calls = 0;
  const Board board = read_board(rows, calls);
  Board written, reads(1);
  int read = 0;
  ReadRow read_row = [&] { return read < rows ? board[read++] : std::vector<int>(); };
  WriteRow write_row = [&](const std::vector<int>& row) {
    if (is_measured || written.size() > board.size()) return;
    written.push_back(row);
    reads[0].push_back(read);
  };
  peak_bytes = live_bytes = 0;
  if (is_traced) life_tracer::begin(nullptr);
  solve(read_row, write_row);
  begin_answer(peak_bytes);
  add_board(written);
  write("\t");
  add_board(reads);
}

static void call(SolveBoard solve, long long rows) {
  long long calls = 0;
  Board board = read_board(rows, calls), returned;
  if (is_traced) life_tracer::begin(&board);
  if (is_measured) stack_bytes();
  peak_bytes = live_bytes = 0;
  const long long start = nanoseconds();
  while (calls-- > 0) solve(board, returned);
  const long long measure = is_measured ? peak_bytes + stack_bytes() : nanoseconds() - start;
  begin_answer(measure);
  add_board(board);
  write(returned.empty() ? "\tnull" : "\t");
  if (!returned.empty()) add_board(returned);
}

template <typename Solve>
static int answer_requests(const char* mode, Solve solve) {
  requests = std::fopen("requests", "r");
  replies = std::fopen("replies", "a");
  if (!requests || !replies) return 1;
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  report_crashes(std::strcmp(mode, "locate") == 0);
  is_traced = std::strcmp(mode, "trace") == 0;
  is_measured = std::strcmp(mode, "space") == 0;
  count_heap();
  reply("ready");
  while (true) {
    const long long first = read_number();
    std::fputc('\x1e', stdout);
    std::fflush(stdout);
    call(solve, first);
    reply("");
  }
}

int answer_boards(const char* mode, SolveBoard solve) { return answer_requests(mode, solve); }
int answer_cells(const char* mode, SolveCells solve) { return answer_requests(mode, solve); }
int answer_streams(const char* mode, SolveStream solve) { return answer_requests(mode, solve); }

}  // namespace life_judge
