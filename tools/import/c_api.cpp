#include "import/import.hpp"

#include "core/files.hpp"
#include "import/footprints.hpp"

#include <kith/import.h>

#include <cstdlib>
#include <cstring>

const kith_importer* kith_file_importer() {
    static constexpr kith_importer importer{kith::import_level};
    return &importer;
}

kith_result kith_read_footprints(const char* path, const char* building_tags) {
    // In memory that kith_free_result can free.
    const auto copy_of = [](const char* text) {
        const std::size_t size = std::strlen(text) + 1;
        void* copy = std::malloc(size);
        return static_cast<char*>(copy != nullptr ? std::memcpy(copy, text, size) : copy);
    };
    if (path == nullptr)
        return {KITH_BAD_ARGUMENT, copy_of("the path is null; name a GeoJSON file"), nullptr};
    try {
        const std::string json = kith::importing::read_footprints(
            kith::path_from(path), building_tags != nullptr ? building_tags : "{}");
        return {KITH_OK, nullptr, copy_of(json.c_str())};
    } catch (const std::exception& error) {
        return {KITH_BAD_CONTENT, copy_of(error.what()), nullptr};
    }
}

bool kith_is_level_file(const char* path) {
    try {
        return path != nullptr && kith::is_level_file(kith::path_from(path));
    } catch (const std::exception&) {
        return false;
    }
}
