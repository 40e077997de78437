// The part of the judge's driver for C++ that is built for each file. `headers.hpp` comes before it.

#include "driver.hpp"
#ifdef LIFE_TRACED
#include "tracer.hpp"
#endif

namespace life_judge {
void flush_streams() { std::cout.flush(); }
}  // namespace life_judge

using namespace std;

// The learner's macros, such as `#define int long long`, reach no more than what follows.
#define main learner_main
#include "learner_file.cpp"
#undef main

// The command line sets LIFE_ENTRY, as to `Solution().gameOfLife`, and LIFE_SERVE, as to `serve_boards`.
signed main(signed, char** life_arguments) {
  const auto life_entry = [](auto&... life_given) -> decltype(auto) {
    return LIFE_ENTRY(life_given...);
  };
  return life_judge::LIFE_SERVE(life_arguments[1], life_entry);
}
