// Records what the solution reads and writes. The records are described in `recording.rs`.
#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <string>
#include <type_traits>
#include <vector>

namespace life_tracer {

constexpr int kMostRecords = 500000;

inline std::FILE* file = nullptr;
inline int records = 0;
inline const std::vector<std::vector<int>>* board = nullptr;
inline std::vector<std::vector<int>> known;
inline std::vector<const int*> known_rows;
// The index that each site was last given.
inline std::vector<long long> indices;
// For each assignment whose value is being worked out, how to record it.
inline std::vector<std::function<void()>> assignments;

inline long long id_of(const void* row) { return reinterpret_cast<long long>(row); }

inline void add(const char* kind, int site, long long row, long long index,
                const std::string& value) {
  if (!file) return;
  if (records > kMostRecords) std::_Exit(1);
  std::fprintf(file, "%s[\"%s\",%d,%lld,%lld,%s]", records++ ? "," : "", kind, site, row, index,
               value.c_str());
}

inline void enter(int site) { add("enter", site, 0, 0, "null"); }

inline void look(int site) {
  if (!file) return;
  const std::size_t rows = board->size();
  bool has_moved = known_rows.size() != rows;
  for (std::size_t i = 0; i < rows && !has_moved; i++) {
    has_moved = known_rows[i] != (*board)[i].data();
  }
  if (has_moved) {
    known_rows.clear();
    std::string ids;
    for (const auto& row : *board) {
      known_rows.push_back(row.data());
      ids += (ids.empty() ? "" : ",") + std::to_string(id_of(row.data()));
    }
    add("rows", site, 0, 0, "[" + ids + "]");
  }
  for (std::size_t i = 0; i < rows && i < known.size(); i++) {
    const int* now = known_rows[i];
    int* old = known[i].data();
    for (std::size_t j = 0, cols = std::min((*board)[i].size(), known[i].size()); j < cols; j++) {
      if (now[j] != old[j]) add("changed", site, i, j, std::to_string(old[j] = now[j]));
    }
  }
}

inline void begin(const std::vector<std::vector<int>>& given) {
  file = std::fopen("records", "a");
  if (!file) return;
  std::fputs("[", file);
  records = 0;
  board = &given;
  known = given;
  known_rows.clear();
  look(-1);
}

inline void end() {
  if (!file) return;
  look(-1);
  std::fputs("]\n", file);
  std::fclose(file);
  file = nullptr;
}

template <typename Index>
Index at(std::size_t site, Index&& index) {
  if (indices.size() <= site) indices.resize(site + 1, -1);
  if constexpr (std::is_integral_v<std::decay_t<Index>>) indices[site] = index;
  return static_cast<Index&&>(index);
}

// `row_site` is that of `i` in `a[i][j]`, or -1 in `a[j]`.
template <typename Element>
Element cell(int row_site, int site, bool is_assigned, Element&& element) {
  using Plain = std::remove_cv_t<std::remove_reference_t<Element>>;
  constexpr bool is_bit = std::is_same_v<Plain, std::vector<bool>::reference>;
  const long long index = indices[site];
  std::function<void()> record = [] {};
  if constexpr (std::is_integral_v<Plain> || is_bit) {
    // A row of bits has no address, and so goes by its number.
    long long row = row_site < 0 ? 0 : 1 + indices[row_site];
    const char* kind = is_assigned ? "write" : "read";
    if constexpr (std::is_reference_v<Element> && !is_bit) {
      const auto* place = &element;
      row = id_of(place - index);
      record = [=] { add(kind, site, row, index, std::to_string(*place)); };
    } else {
      record = [=] { add(kind, site, row, index, std::to_string(static_cast<int>(element))); };
    }
    if (row_site >= 0) add("fetch", row_site, 0, indices[row_site], std::to_string(row));
  } else if constexpr (requires { id_of(element.data()); }) {
    add("fetch", site, 0, index, std::to_string(id_of(element.data())));
  }
  is_assigned ? assignments.push_back(record) : record();
  return static_cast<Element&&>(element);
}

template <typename Value>
Value assigned(Value&& value) {
  assignments.back()();
  assignments.pop_back();
  return static_cast<Value&&>(value);
}

}  // namespace life_tracer
