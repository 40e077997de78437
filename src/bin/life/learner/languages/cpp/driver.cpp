// The part of the judge's driver for C++ that is built for each file. `headers.hpp` comes before it.

#ifdef LIFE_MORE_HEADERS
#include <more_headers.hpp>
#endif

using namespace std;

// The learner's macros, such as `#define int long long`, reach no more than what follows.
#define main learner_main
#include "learner_file.cpp"
#undef main

// These are set on the command line, for example to `Solution().gameOfLife` and `serve_boards`.
#ifdef LIFE_ENTRY
signed main(signed, char** life_arguments) {
  return life_judge::LIFE_SERVE(life_arguments[1], [](auto&... life_given) -> decltype(auto) {
    return LIFE_ENTRY(life_given...);
  });
}
#endif
