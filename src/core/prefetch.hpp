/// Asking for memory before it is read. A distant person's rows are never in the cache.
#pragma once

#include <cstddef>
#include <span>

namespace kith {

/// A hint, which changes no result.
template <class T>
void prefetch_all([[maybe_unused]] std::span<const T> rows) {
#ifdef __GNUC__
    constexpr std::size_t line = 64;
    const std::span<const std::byte> bytes = std::as_bytes(rows);
    for (std::size_t at = 0; at < bytes.size(); at += line)
        __builtin_prefetch(&bytes[at]);
    if (!bytes.empty())
        __builtin_prefetch(&bytes.back());
#endif
}

template <class... Rows>
void prefetch(const Rows&... rows) {
    (prefetch_all(std::span(&rows, 1)), ...);
}

} // namespace kith
