// Joins the learner's function, whatever its exact types, to `runtime.cpp`, which is built once.
#pragma once

#include <functional>
#include <set>
#include <type_traits>
#include <utility>
#include <vector>

namespace life_judge {

using Board = std::vector<std::vector<int>>;
using Cells = std::set<std::pair<long long, long long>>;
using ReadRow = std::function<std::vector<int>()>;
using WriteRow = std::function<void(const std::vector<int>&)>;

using SolveBoard = void (*)(Board& board, Board& returned);
using SolveCells = void (*)(Cells& live);
using SolveStream = void (*)(ReadRow& read_row, WriteRow& write_row);

int answer_boards(const char* mode, SolveBoard solve);
int answer_cells(const char* mode, SolveCells solve);
int answer_streams(const char* mode, SolveStream solve);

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
int serve_boards(const char* mode, Entry) {
  return answer_boards(mode, [](Board& board, Board& returned) {
    // Only a new board is kept. Keeping a reference would copy.
    if constexpr (std::is_same_v<decltype(Entry()(board)), Board>) {
      returned = Entry()(board);
    } else {
      Entry()(board);
    }
  });
}

template <typename Entry>
int serve_cells(const char* mode, Entry) {
  return answer_cells(mode, [](Cells& live) {
    auto&& next = Entry()(live);
    begin_answer(0);
    life_judge::add_result(next);
  });
}

template <typename Entry>
int serve_streams(const char* mode, Entry) {
  return answer_streams(mode, [](ReadRow& read, WriteRow& write) { Entry()(read, write); });
}

}  // namespace life_judge
