// The part of the judge's driver for C++ that is built for each file. `headers.hpp` comes before it.

#ifdef LIFE_MORE_HEADERS
#include <more_headers.hpp>
#endif

namespace life_judge {
inline void flush_streams() { std::cout.flush(); }
}  // namespace life_judge

using namespace std;

// The learner's macros, such as `#define int long long`, reach no more than what follows.
#define main learner_main
#include "learner_file.cpp"
#undef main

// LIFE_ENTRY is set on the command line, for example to `Solution().gameOfLife`.
#ifdef LIFE_ENTRY
signed main(signed, char** life_arguments) {
  const auto life_entry = [](auto&... life_given) -> decltype(auto) {
    return LIFE_ENTRY(life_given...);
  };
  return life_judge::serve(life_arguments[1], life_entry, life_judge::flush_streams);
}
#endif
