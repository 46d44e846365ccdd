/// Importing a level as a pack that extends `base` would, and asking about the result.
#pragma once

#include "import/import.hpp"
#include "support/files.hpp"

namespace kith::test {

struct Imported : Level {
    Diagnostics diagnostics;

    bool is_blocked(Point2 point) const;
    double blocked_area_m2() const;
    const LevelPlace& place(std::string_view name) const;
    std::string remarks() const; ///< Warnings and notes, a line each.
};

/// `keys` is YAML for the pack's `level:` section.
Imported import_file(const std::filesystem::path& path, std::string_view keys = "{}");
Imported import_bytes(const std::string& name, std::string_view bytes, std::string_view keys = "{}");

std::string contents_of(const std::filesystem::path& path);
std::string replaced(std::string text, std::string_view old_part, std::string_view new_part);
std::string to_base64(std::string_view bytes);

template <class T>
std::string raw_bytes(const std::vector<T>& values) {
    return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T)};
}

testing::AssertionResult succeeds(const Imported& level);
/// Some error holds `words`, and it has a remedy.
testing::AssertionResult fails_with(const Imported& level, std::string_view words);
testing::AssertionResult remarks_on(const Imported& level, std::string_view words);
testing::AssertionResult is_near(Point actual, Point expected, double within_m = 1e-3);

} // namespace kith::test
