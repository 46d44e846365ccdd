/// How much a document may ask of us. Each limit is far above real use, and docs/pack-format.md states it.
#pragma once

#include <cstddef>

namespace kith::limits {

constexpr std::size_t yaml_bytes = std::size_t{8} << 20;
constexpr std::size_t json_bytes = std::size_t{64} << 20;
constexpr std::size_t csv_bytes = std::size_t{512} << 20;
constexpr std::size_t nesting = 64;
constexpr std::size_t values = 1'000'000;     ///< Written out in one YAML or JSON document.
constexpr std::size_t alias_values = 250'000; ///< Copied by the aliases of one file.
constexpr std::size_t csv_lines = 4'000'000;
constexpr std::size_t csv_columns = 16'384;
constexpr std::size_t extends_depth = 16;
constexpr std::size_t attachments = 1024;
constexpr std::size_t expression_bytes = 4096;
constexpr std::size_t expression_nesting = 32;
constexpr std::size_t expression_steps = 4096;

} // namespace kith::limits
