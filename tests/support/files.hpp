/// Folders for tests: scratch space, and the public data sets.
#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <random>
#include <string>
#include <string_view>

namespace kith::test {

inline std::filesystem::path source_folder() {
    return KITH_SOURCE_DIR;
}

/// Other people's data is kept outside the repository: in $KITH_DATA, or in ../shared/data.
inline std::filesystem::path data_folder() {
    const char* chosen = std::getenv("KITH_DATA");
    return chosen != nullptr ? chosen : source_folder().parent_path() / "shared" / "data";
}

#define KITH_NEEDS_DATA(set)                                                                                 \
    if (!std::filesystem::exists(kith::test::data_folder() / (set)))                                         \
    GTEST_SKIP() << "the data set '" << (set) << "' is absent"

/// A fresh folder that is removed with all that it holds.
class Scratch {
public:
    Scratch() { std::filesystem::create_directories(folder_); }
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(folder_, ignored);
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    const std::filesystem::path& folder() const { return folder_; }

    std::filesystem::path write(const std::string& name, std::string_view bytes) const {
        std::filesystem::path file = folder_ / name;
        std::filesystem::create_directories(file.parent_path());
        std::ofstream(file, std::ios::binary) << bytes;
        return file;
    }

private:
    std::filesystem::path folder_ =
        std::filesystem::temp_directory_path() / ("kith-test-" + std::to_string(std::random_device{}()));
};

} // namespace kith::test
