#include "import/import.hpp"

#include "core/files.hpp"

#include <kith/import.h>

const kith_importer* kith_file_importer() {
    static constexpr kith_importer importer{kith::import_level};
    return &importer;
}

bool kith_is_level_file(const char* path) {
    try {
        return path != nullptr && kith::is_level_file(kith::path_from(path));
    } catch (const std::exception&) {
        return false;
    }
}
