// What other languages' runtimes give their drivers: a heap counter, and the line of a crash.
#pragma once

#include <csignal>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <iostream>
#include <new>

#ifdef __GLIBC__
#include <execinfo.h>
#include <malloc.h>
#include <unistd.h>
#endif

namespace judge {

inline std::FILE* replies = nullptr;
inline long long live_bytes = 0;
inline long long peak_bytes = 0;

inline void count(long long bytes) {
  live_bytes += bytes;
  if (live_bytes > peak_bytes) peak_bytes = live_bytes;
}

inline void reply(const char* line) {
  std::cout.flush();
  std::fflush(stdout);
  std::fprintf(replies, "%s\n", line);
  std::fflush(replies);
}

// The innermost line of the learner's file on the stack, or 0 if `addr2line` cannot say.
inline int learner_line() {
  int line = 0;
#ifdef __GLIBC__
  void* frames[24];
  char text[1024];
  int length = std::snprintf(text, sizeof text, "addr2line -i -s -e driver 2>/dev/null");
  for (int i = 0, depth = backtrace(frames, 24); i < depth; i++) {
    // A return address lies just past its call.
    void* call = static_cast<char*>(frames[i]) - 1;
    length += std::snprintf(text + length, sizeof text - length, " %p", call);
  }
  if (std::FILE* places = popen(text, "r")) {
    while (!line && std::fgets(text, sizeof text, places)) {
      std::sscanf(text, "learner_file.cpp:%d", &line);
    }
    pclose(places);
  }
#endif
  return line;
}

// Finding the line is slow, so it is done only if `locate` is set.
inline void report_crashes(bool locate) {
  static const bool wants_line = locate;
  static char spare_stack[1 << 17];  // The crash may be a stack overflow.
  stack_t alternate{};
  alternate.ss_sp = spare_stack;
  alternate.ss_size = sizeof spare_stack;
  sigaltstack(&alternate, nullptr);

  struct sigaction action {};
  action.sa_flags = SA_ONSTACK | SA_RESETHAND;
  action.sa_handler = [](int number) {
    char line[128];
    std::snprintf(line, sizeof line, "fatal\t%d\t%s", wants_line ? learner_line() : 0,
                  strsignal(number));
    reply(line);
    std::_Exit(1);
  };
  for (int number : {SIGABRT, SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP}) {
    sigaction(number, &action, nullptr);
  }
}

}  // namespace judge

#ifdef __GLIBC__
// `new` ends in `malloc`, so these count both.
extern "C" {
void* __libc_malloc(std::size_t);
void* __libc_calloc(std::size_t, std::size_t);
void* __libc_realloc(void*, std::size_t);
void __libc_free(void*);

static void* judge_counted(void* block) {
  judge::count(static_cast<long long>(malloc_usable_size(block)));
  return block;
}
static void* judge_uncounted(void* block) {
  judge::count(-static_cast<long long>(malloc_usable_size(block)));
  return block;
}

void* malloc(std::size_t size) noexcept { return judge_counted(__libc_malloc(size)); }
void* calloc(std::size_t n, std::size_t size) noexcept {
  return judge_counted(__libc_calloc(n, size));
}
void* realloc(void* block, std::size_t size) noexcept {
  return judge_counted(__libc_realloc(judge_uncounted(block), size));
}
void free(void* block) noexcept { __libc_free(judge_uncounted(block)); }
}
#else
// Elsewhere only `new` is counted. Each block carries its size in a header.
void* operator new(std::size_t size) {
  auto* header = static_cast<std::max_align_t*>(std::malloc(size + sizeof(std::max_align_t)));
  if (!header) throw std::bad_alloc();
  std::memcpy(header, &size, sizeof size);
  judge::count(static_cast<long long>(size));
  return header + 1;
}
void operator delete(void* block) noexcept {
  if (!block) return;
  auto* header = static_cast<std::max_align_t*>(block) - 1;
  std::size_t size = 0;
  std::memcpy(&size, header, sizeof size);
  judge::count(-static_cast<long long>(size));
  std::free(header);
}
#endif
