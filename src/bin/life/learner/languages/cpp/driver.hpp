// Joins the learner's function, whatever its exact types, to `runtime.cpp`, which is built once.
#pragma once

#include <type_traits>
#include <utility>
#include <vector>

// One of LIFE_BOARDS, LIFE_CELLS and LIFE_STREAMS is set on the command line.
#if defined(LIFE_CELLS)
#include <set>
#elif defined(LIFE_STREAMS)
#include <functional>
#endif

namespace life_judge {

using Board = std::vector<std::vector<int>>;
#if defined(LIFE_CELLS)
using Cells = std::set<std::pair<long long, long long>>;
using Solve = void (*)(Cells& live);
#elif defined(LIFE_STREAMS)
using ReadRow = std::function<std::vector<int>()>;
using WriteRow = std::function<void(const std::vector<int>&)>;
using Solve = void (*)(ReadRow& read_row, WriteRow& write_row);
#else
using Solve = void (*)(Board& board, Board& returned);
#endif

// `flush` empties C++'s own output buffers.
int answer_requests(const char* mode, Solve solve, void (*flush)());

// A result is a list of lists of numbers, and is given to the runtime piece by piece.
void begin_answer(long long measure);
void open_list();
void add_number(long long number);
void close_list();

// Numbers in any kind of pair, in any kind of collection.
template <typename Value>
void add_result(Value&& value) {
  if constexpr (std::is_arithmetic_v<std::decay_t<Value>>) {
    add_number(static_cast<long long>(value));
  } else {
    open_list();
    if constexpr (requires { value.begin(); }) {
      for (auto&& part : value) life_judge::add_result(part);
    } else {
      const auto& [row, col] = value;
      life_judge::add_result(row);
      life_judge::add_result(col);
    }
    close_list();
  }
}

template <typename Entry>
int serve(const char* mode, Entry, void (*flush)()) {
#if defined(LIFE_CELLS)
  const Solve solve = [](Cells& live) {
    auto&& next = Entry()(live);
    begin_answer(0);
    life_judge::add_result(next);
  };
#elif defined(LIFE_STREAMS)
  const Solve solve = [](ReadRow& read_row, WriteRow& write_row) { Entry()(read_row, write_row); };
#else
  const Solve solve = [](Board& board, Board& returned) {
    // Only a new board is kept. Keeping a reference would copy.
    if constexpr (std::is_same_v<decltype(Entry()(board)), Board>) {
      returned = Entry()(board);
    } else {
      Entry()(board);
    }
  };
#endif
  return answer_requests(mode, solve, flush);
}

}  // namespace life_judge
