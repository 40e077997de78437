// What other languages' runtimes give their drivers: a count of the memory that a call uses.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <new>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#ifdef LIFE_SANITIZED
extern "C" {
int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void*, std::size_t),
                                              void (*)(const volatile void*));
std::size_t __sanitizer_get_allocated_size(const volatile void*);
}
#endif

namespace life_judge {

inline long long live_bytes = 0;
inline long long peak_bytes = 0;

inline void count(long long bytes) {
  live_bytes += bytes;
  if (live_bytes > peak_bytes) peak_bytes = live_bytes;
}

inline void count_heap() {
#ifdef LIFE_SANITIZED
  __sanitizer_install_malloc_and_free_hooks(
      [](const volatile void*, std::size_t size) { count(static_cast<long long>(size)); },
      [](const volatile void* block) {
        count(-static_cast<long long>(__sanitizer_get_allocated_size(block)));
      });
#endif
}

// How much of the stack was used since the last call of this, beyond what any code may need. It
// paints the free stack, and sees how far the paint has been worn off.
__attribute__((noinline, no_sanitize_address)) inline long long stack_bytes() {
  constexpr long long kWords = 1 << 16, kPaint = 0x5a5a5a5a5a5a5a5a, kAnyCode = 8192;
  volatile long long area[kWords];
  long long untouched = 0;
  // cppcheck-suppress [uninitvar, legacyUninitvar]
  while (untouched < kWords && area[untouched] == kPaint) untouched++;
  for (long long i = untouched; i < kWords; i++) area[i] = kPaint;
  const long long used = (kWords - untouched) * 8;
  return used > kAnyCode ? used - kAnyCode : 0;
}

}  // namespace life_judge

#if defined(LIFE_SANITIZED)
// AddressSanitizer has its own allocator, and its hooks do the counting.
#elif defined(__GLIBC__)
// `new` ends in `malloc`, so these count both.
extern "C" {
void* __libc_malloc(std::size_t);
void* __libc_calloc(std::size_t, std::size_t);
void* __libc_realloc(void*, std::size_t);
void __libc_free(void*);

static void* life_counted(void* block) {
  life_judge::count(static_cast<long long>(malloc_usable_size(block)));
  return block;
}
static void* life_uncounted(void* block) {
  life_judge::count(-static_cast<long long>(malloc_usable_size(block)));
  return block;
}

void* malloc(std::size_t size) noexcept { return life_counted(__libc_malloc(size)); }
void* calloc(std::size_t n, std::size_t size) noexcept {
  return life_counted(__libc_calloc(n, size));
}
void* realloc(void* block, std::size_t size) noexcept {
  return life_counted(__libc_realloc(life_uncounted(block), size));
}
void free(void* block) noexcept { __libc_free(life_uncounted(block)); }
}
#else
// Elsewhere only `new` is counted. Each block carries its size in a header.
void* operator new(std::size_t size) {
  auto* header = static_cast<std::max_align_t*>(std::malloc(size + sizeof(std::max_align_t)));
  if (!header) throw std::bad_alloc();
  std::memcpy(header, &size, sizeof size);
  life_judge::count(static_cast<long long>(size));
  return header + 1;
}
void operator delete(void* block) noexcept {
  if (!block) return;
  auto* header = static_cast<std::max_align_t*>(block) - 1;
  std::size_t size = 0;
  std::memcpy(&size, header, sizeof size);
  life_judge::count(-static_cast<long long>(size));
  std::free(header);
}
#endif
