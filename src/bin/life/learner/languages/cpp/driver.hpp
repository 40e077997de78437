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

// A result is a list of lists of numbers, and is given to the runtime piece by piece.
void open_list();
void add_number(long long number);
void close_list();

int serve(const char* mode, void (*solve)(Board& board, Board& returned));
int serve(const char* mode, void (*solve)(Cells& live));
int serve(const char* mode, void (*solve)(ReadRow& read_row, WriteRow& write_row));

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

template <typename Solve>
int serve_boards(const char* mode, Solve) {
  return serve(mode, [](Board& board, Board& returned) {
    // Only a new board is kept. Keeping a reference would copy.
    if constexpr (std::is_same_v<decltype(Solve()(board)), Board>) {
      returned = Solve()(board);
    } else {
      Solve()(board);
    }
  });
}

template <typename Solve>
int serve_cells(const char* mode, Solve) {
  return serve(mode, [](Cells& live) { life_judge::add_result(Solve()(live)); });
}

template <typename Solve>
int serve_streams(const char* mode, Solve) {
  return serve(mode, [](ReadRow& read_row, WriteRow& write_row) { Solve()(read_row, write_row); });
}

}  // namespace life_judge
