// The part of the judge's driver for C++ that is built once. The protocol is described in
// `protocol.rs`.

#include <cstring>
#include <ctime>
#include <string>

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
// The reply that is being put together.
static std::string text;

static void separate() {
  if (!text.empty() && text.back() != '[' && text.back() != '\t') text += ',';
}

void open_list() {
  separate();
  text += '[';
}

void add_number(long long number) {
  separate();
  char digits[24];
  text.append(digits, std::snprintf(digits, sizeof digits, "%lld", number));
}

void close_list() { text += ']'; }

static void begin_answer(long long measure) {
  text = "ok\t";
  add_number(measure);
  text += '\t';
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

static void call(void (*solve)(Cells&), long long count) {
  Cells live;
  while (count-- > 0) {
    const long long row = read_number();
    live.emplace(row, read_number());
  }
  begin_answer(0);
  if (is_traced) life_tracer::begin(nullptr);
  solve(live);
  life_tracer::end();
  text += "\tnull";
}

static void call(void (*solve)(ReadRow&, WriteRow&), long long rows) {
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
  life_tracer::end();
  begin_answer(peak_bytes);
  add_board(written);
  text += '\t';
  add_board(reads);
}

static void call(void (*solve)(Board&, Board&), long long rows) {
  long long calls = 0;
  Board board = read_board(rows, calls), returned;
  if (is_traced) life_tracer::begin(&board);
  if (is_measured) stack_bytes();
  peak_bytes = live_bytes = 0;
  const long long start = nanoseconds();
  while (calls-- > 0) solve(board, returned);
  const long long measure = is_measured ? peak_bytes + stack_bytes() : nanoseconds() - start;
  life_tracer::end();
  begin_answer(measure);
  add_board(board);
  text += returned.empty() ? "\tnull" : "\t";
  if (!returned.empty()) add_board(returned);
}

template <typename Solve>
static int answer_requests(const std::string& mode, Solve solve) {
  requests = std::fopen("requests", "r");
  replies = std::fopen("replies", "a");
  if (!requests || !replies) return 1;
  std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  report_crashes(mode == "locate");
  is_traced = mode == "trace";
  is_measured = mode == "space";
  count_heap();
  reply("ready");
  while (true) {
    const long long first = read_number();
    std::cout << '\x1e' << std::flush;
    call(solve, first);
    reply(text.c_str());
  }
}

int serve(const char* mode, void (*solve)(Board&, Board&)) { return answer_requests(mode, solve); }

int serve(const char* mode, void (*solve)(Cells&)) { return answer_requests(mode, solve); }

int serve(const char* mode, void (*solve)(ReadRow&, WriteRow&)) {
  return answer_requests(mode, solve);
}

}  // namespace life_judge
