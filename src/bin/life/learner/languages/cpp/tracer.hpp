// Records what the solution evaluates. The records are described in `recording.rs`.
#pragma once

#include <atomic>
#include <cstdio>
#include <initializer_list>
#include <iterator>
#include <type_traits>
#include <vector>

namespace life_tracer {

constexpr std::size_t kMostItems = 32;

// It is open only during a call.
inline std::FILE* file = nullptr;
inline const std::vector<std::vector<int>>* board = nullptr;
inline std::vector<std::vector<int>> known_cells;
inline std::vector<const int*> known_rows;

inline thread_local bool is_callers_thread = false;
inline std::atomic<bool> has_other_threads = false;

constexpr bool is_recording() {
  if (__builtin_is_constant_evaluated() || !file) return false;
  if (!is_callers_thread) has_other_threads = true;
  return is_callers_thread;
}

inline unsigned long long id_of(const volatile void* address) {
  return reinterpret_cast<unsigned long long>(address);
}

template <typename Value>
concept Scalar = std::is_arithmetic_v<std::decay_t<Value>> || std::is_enum_v<std::decay_t<Value>>;

template <typename Value>
concept Contiguous = requires(const Value& value) { std::data(value), std::size(value); };

template <typename Value>
void describe(const Value& value, bool deep) {
  if constexpr (std::is_same_v<Value, bool> || std::is_same_v<Value, std::vector<bool>::reference>) {
    std::fputs(value ? "true" : "false", file);
  } else if constexpr (std::is_floating_point_v<Value>) {
    std::fprintf(file, "\"%g\"", static_cast<double>(value));
  } else if constexpr (std::is_unsigned_v<Value>) {
    std::fprintf(file, "%llu", static_cast<unsigned long long>(value));
  } else if constexpr (Scalar<Value>) {
    std::fprintf(file, "%lld", static_cast<long long>(value));
  } else if constexpr (Contiguous<Value>) {
    const auto* items = std::data(value);
    const std::size_t length = std::size(value);
    std::fprintf(file, "{\"id\":%llu,\"len\":%zu,\"items\":[", id_of(items), length);
    const bool has_items = deep || !Contiguous<std::decay_t<decltype(*items)>>;
    for (std::size_t i = 0; has_items && i < length && i < kMostItems; i++) {
      if (i > 0) std::fputc(',', file);
      life_tracer::describe(items[i], false);
    }
    std::fputs("]}", file);
  } else if constexpr (requires { std::size_t{value.size()}; }) {
    const std::size_t length = value.size();
    std::fprintf(file, "{\"id\":%llu,\"len\":%zu}", id_of(&value), length);
  } else if constexpr (requires { value.first, value.second; }) {
    std::fputs("{\"id\":0,\"len\":2,\"tuple\":true,\"items\":[", file);
    life_tracer::describe(value.first, false);
    std::fputc(',', file);
    life_tracer::describe(value.second, false);
    std::fputs("]}", file);
  } else {
    std::fputs("{}", file);
  }
}

// A variable of any type.
struct Variable {
  const void* address;
  void (*print)(const void*, bool deep);

  template <typename Value>
  static void print_as(const void* address, bool deep) {
    life_tracer::describe(*static_cast<const Value*>(address), deep);
  }

  template <typename Value>
  // cppcheck-suppress noExplicitConstructor
  constexpr Variable(const Value& value) : address(&value), print(print_as<Value>) {}

  // An array of variable length fits no template.
  // cppcheck-suppress noExplicitConstructor
  constexpr Variable(const void*) : address(nullptr), print(nullptr) {}
};

inline void add(int site, std::initializer_list<Variable> variables, bool deep) {
  std::fprintf(file, "[%d", site);
  for (const Variable& variable : variables) {
    std::fputs(variable.print ? "," : ",{}", file);
    if (variable.print) variable.print(variable.address, deep);
  }
  std::fputs("]\n", file);
}

inline void watch_board() {
  const std::size_t rows = board ? board->size() : 0;
  known_rows.resize(rows);
  known_cells.resize(rows);
  for (std::size_t i = 0; i < rows; i++) {
    const std::vector<int>& row = (*board)[i];
    if (row.data() == known_rows[i] && row == known_cells[i]) continue;
    known_rows[i] = row.data();
    known_cells[i] = row;
    std::fprintf(file, "[\"row\",%zu,%llu,[", i, id_of(row.data()));
    for (std::size_t j = 0; j < row.size(); j++) std::fprintf(file, j ? ",%d" : "%d", row[j]);
    std::fputs("]]\n", file);
  }
}

inline void begin(const std::vector<std::vector<int>>* given) {
  file = std::fopen("records", "a");
  if (!file) return;
  is_callers_thread = true;
  board = given;
  known_rows.clear();
  std::fprintf(file, "[\"call\",%llu]\n", id_of(board ? board->data() : nullptr));
  watch_board();
}

inline void end() {
  if (!file) return;
  watch_board();
  if (has_other_threads) std::fputs("[\"thread\"]\n", file);
  std::fclose(file);
  file = nullptr;
}

constexpr void enter(int site, std::initializer_list<Variable> variables) {
  if (is_recording()) add(site, variables, false);
}

constexpr void note(int site, std::initializer_list<Variable> variables) {
  if (!is_recording()) return;
  watch_board();
  add(site, variables, true);
}

// By value, since a `static const` member may have no address.
template <Scalar Value>
constexpr Value pass(int site, Value value) {
  enter(site, {Variable(value)});
  return value;
}

template <typename Value>
  requires(!Scalar<Value>)
constexpr Value pass(int site, Value&& value) {
  enter(site, {Variable(value)});
  return static_cast<Value&&>(value);
}

inline void add_element(int site, Variable element, std::size_t size) {
  const unsigned long long address = id_of(element.address);
  add(site, {element, Variable(address), Variable(size)}, false);
}

template <typename Element>
constexpr Element element(int site, Element&& value) {
  if (is_recording()) add_element(site, value, std::is_reference_v<Element> ? sizeof value : 0);
  return static_cast<Element&&>(value);
}

// An element that is about to be assigned to.
struct Place {
  int site;
  Variable element;
  std::size_t size;
};
inline std::vector<Place> places;

template <typename Element>
constexpr Element place(int site, Element&& value) {
  if (is_recording() && std::is_reference_v<Element>) places.push_back({site, value, sizeof value});
  return static_cast<Element&&>(value);
}

template <typename Result>
constexpr Result written(int site, Result&& result) {
  if (is_recording() && !places.empty() && places.back().site == site) {
    add_element(site, places.back().element, places.back().size);
    places.pop_back();
  } else if (is_recording()) {
    // A bit of a `vector<bool>` has no address.
    add_element(site, result, 0);
  }
  return static_cast<Result&&>(result);
}

}  // namespace life_tracer
