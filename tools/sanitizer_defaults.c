// Linked into sanitized builds. LeakSanitizer does not scan collected memory, so it would report
// every LLVM object that is held from there.
// NOLINTNEXTLINE(bugprone-reserved-identifier): the sanitizer looks for this name
const char *__asan_default_options(void) { return "detect_leaks=0"; }
