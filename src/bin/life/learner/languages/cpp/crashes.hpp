// What other languages' runtimes give their drivers: the cause and the line of a crash.
#pragma once

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <initializer_list>

#if defined(__GLIBC__) || defined(__APPLE__)
#include <execinfo.h>
#define LIFE_BACKTRACE
#endif

#ifdef LIFE_SANITIZED
extern "C" {
const char* __asan_get_report_description();
void __sanitizer_symbolize_pc(void*, const char*, char*, std::size_t);
}
#endif

namespace life_judge {

inline std::FILE* replies = nullptr;
// Finding the line of a crash is slow, so it is done only on request.
inline bool wants_line = false;

// Empties C++'s own output buffers. `driver.cpp` defines it.
void flush_streams();

inline void flush_output() {
  if (replies) flush_streams();
  std::fflush(nullptr);
}

inline void reply(const char* line) {
  flush_output();
  std::fprintf(replies, "%s\n", line);
  std::fflush(replies);
}

// The line in "PATH/learner_file.cpp:LINE", or else 0.
inline int line_in(const char* place) {
  const char* name = std::strstr(place, "learner_file.cpp:");
  return name ? std::atoi(std::strchr(name, ':') + 1) : 0;
}

// The innermost line of the learner's file on the stack, or 0 if nothing here can say.
inline int learner_line() {
  int line = 0;
#ifdef LIFE_BACKTRACE
  void* frames[40];
  const int depth = backtrace(frames, 40);
  // A return address lies just past its call.
  const auto call = [&](int i) -> void* { return static_cast<char*>(frames[i]) - 1; };
  char text[1024] = "";
#ifdef __GLIBC__
  int length = std::snprintf(text, sizeof text, "addr2line -i -s -e driver 2>/dev/null");
  for (int i = 0; i < depth; i++) {
    length += std::snprintf(text + length, sizeof text - length, " %p", call(i));
  }
  if (std::FILE* places = popen(text, "r")) {
    while (!line && std::fgets(text, sizeof text, places)) line = line_in(text);
    pclose(places);
  }
#endif
#ifdef LIFE_SANITIZED
  for (int i = 0; i < depth && !line; i++) {
    __sanitizer_symbolize_pc(call(i), "%s:%l", text, sizeof text);
    line = line_in(text);
  }
#endif
#endif
  return line;
}

[[noreturn]] inline void die(const char* prefix, const char* cause) {
  char line[256];
  std::snprintf(line, sizeof line, "fatal\t%d\t%s%s", wants_line ? learner_line() : 0, prefix,
                cause);
  if (replies) reply(line);
  std::_Exit(1);
}

inline void on_signal(int number) {
  die("", number == SIGABRT   ? "Aborted"
          : number == SIGSEGV ? "Segmentation fault"
          : number == SIGFPE  ? "Floating point exception"
                              : "Illegal instruction or address");
}

inline void report_crashes(bool locate) {
  wants_line = locate;
#ifdef _WIN32
  for (int number : {SIGABRT, SIGSEGV, SIGFPE, SIGILL}) std::signal(number, on_signal);
#else
  // The crash may be a stack overflow. macOS wants at least 32 KiB here, and advises 128.
  static char spare_stack[1 << 18];
  stack_t alternate{};
  alternate.ss_sp = spare_stack;
  alternate.ss_size = sizeof spare_stack;
  sigaltstack(&alternate, nullptr);

  struct sigaction action {};
  action.sa_flags = SA_ONSTACK | SA_RESETHAND;
  action.sa_handler = on_signal;
  for (int number : {SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP}) {
    sigaction(number, &action, nullptr);
  }
#endif
}

}  // namespace life_judge

#ifdef LIFE_SANITIZED
extern "C" {
// Signals are ours. Leaks are no error on LeetCode, and freed blocks must not fill the memory.
const char* __asan_default_options() {
  return "detect_leaks=0:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:quarantine_size_mb=8:"
         "malloc_context_size=0:detect_stack_use_after_return=0:verify_asan_link_order=0:"
         "log_path=sanitizer";
}

void __asan_on_error() { life_judge::die("AddressSanitizer: ", __asan_get_report_description()); }
}
#endif
