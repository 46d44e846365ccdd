/// Saves, recordings and stores as files: reading them, and writing them so that a failure loses nothing.
#pragma once

#include "cli/session.hpp"

#include <kith/store.h>

namespace kith::cli {

struct CloseStore {
    void operator()(kith_store* store) const;
};
using OpenStore = std::unique_ptr<kith_store, CloseStore>;

OpenStore open_store(const kith_store_def& def);
/// One that must be there already, to be read.
OpenStore open_store(const std::string& path);
bool is_database(const std::string& path);

/// From a place in the file to its end.
std::string read_bytes(const std::string& path, std::uintmax_t first = 0);
/// Frees them.
std::string string_of(kith_bytes bytes);

/// That of `--load`, if it is given.
Origin saved_origin(const Options& options);

/// Refuses two options that name one file, and a file that could not be replaced, before any work is done.
void check_files(const Options& options);
void replace_file(const std::string& path, std::string_view bytes);
void save_world(const Session& session, const std::string& path);

} // namespace kith::cli
