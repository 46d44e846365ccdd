#include "cli/saves.hpp"

#include "cli/terminal.hpp"

#include <fmt/core.h>

#include <filesystem>
#include <fstream>
#include <random>

namespace kith::cli {
namespace {

namespace fs = std::filesystem;

bool is_same_file(const std::string& one, const std::string& other) {
    std::error_code ignored;
    const auto place_of = [&](const std::string& path) {
        return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
    };
    return !one.empty() && !other.empty() &&
           (place_of(one) == place_of(other) || fs::equivalent(one, other, ignored));
}

/// A file is replaced by writing a new one beside it, so that is what is tried.
void check_replaceable(const std::string& path) {
    if (std::error_code ignored; fs::exists(path, ignored) && !fs::is_regular_file(path, ignored))
        throw Failure(path + ": it is not a plain file; name one");
    if (is_database(path))
        throw Failure(path + ": it is a database, and would be lost; name another file");
    const std::string trial = fmt::format("{}.{:08x}", path, std::random_device()());
    std::FILE* file = std::fopen(trial.c_str(), "wx");
    if (file == nullptr)
        throw cannot_write(path);
    std::fclose(file);
    std::remove(trial.c_str());
}

} // namespace

void CloseStore::operator()(kith_store* store) const {
    kith_result result = kith_close_store(store);
    kith_free_result(&result);
}

OpenStore open_store(const kith_store_def& def) {
    kith_store* store = nullptr;
    unwrap(kith_open_store(&def, &store));
    return OpenStore(store);
}

OpenStore open_store(const std::string& path) {
    kith_store_def def = kith_default_store_def();
    def.path = path.c_str();
    def.must_exist = true;
    return open_store(def);
}

bool is_database(const std::string& path) {
    constexpr std::string_view magic = "SQLite format 3";
    std::string first(magic.size(), '\0');
    std::error_code ignored;
    return fs::is_regular_file(path, ignored) &&
           std::ifstream(path, std::ios::binary).read(first.data(), std::ssize(first)) && first == magic;
}

std::string read_bytes(const std::string& path, std::uintmax_t first) {
    constexpr std::uintmax_t most_bytes = std::uintmax_t{4} << 30;
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error)
        throw Failure(
            fmt::format("{}: it cannot be read ({}); name a file that exists", path, error.message()));
    if (size > most_bytes)
        throw Failure(path +
                      ": it is over 4 GB, which is larger than any that Kith writes; name another file");
    std::string bytes(size - std::min(first, size), '\0');
    std::ifstream file(path, std::ios::binary);
    if (!file.seekg(static_cast<std::streamoff>(first)).read(bytes.data(), std::ssize(bytes)))
        throw Failure(path + ": it cannot be read; check its permissions");
    return bytes;
}

std::string string_of(kith_bytes bytes) {
    const std::unique_ptr<kith_bytes, void (*)(kith_bytes*)> freed(&bytes, kith_free_bytes);
    return {reinterpret_cast<const char*>(bytes.data), bytes.size};
}

Origin saved_origin(const Options& options) {
    if (options.load.empty())
        return {};
    if (options.seed || options.population)
        print_error(options.load + ": a saved world keeps its own seed and people; leave out --seed and "
                                   "--population (warning)");
    return {options.load, [path = options.load](const kith_world_def& def, kith_world** world) {
                if (is_database(path))
                    return kith_resume_store(open_store(path).get(), &def, world);
                const std::string save = read_bytes(path);
                return kith_load(&def, save.data(), save.size(), world);
            }};
}

void check_files(const Options& options) {
    const std::array<std::pair<const char*, std::string>, 7> files{{{"--save", options.save},
                                                                    {"--record", options.record},
                                                                    {"--store", options.store},
                                                                    {"--events", options.events},
                                                                    {"--scenario", options.scenario},
                                                                    {"--commands", options.commands},
                                                                    {"--load", options.load}}};
    constexpr std::size_t written = 4;
    for (std::size_t i = 0; i < written; ++i)
        for (std::size_t j = i + 1; j < files.size(); ++j)
            if (const bool is_saving_again = i == 0 && j + 1 == files.size();
                !is_saving_again && is_same_file(files[i].second, files[j].second))
                throw Failure(fmt::format("{}: both {} and {} name it; give each a file of its own",
                                          files[i].second, files[i].first, files[j].first),
                              bad_usage);
    for (const std::string& path : {options.save, options.record})
        if (!path.empty())
            check_replaceable(path);
}

void replace_file(const std::string& path, std::string_view bytes) {
    unwrap(kith_write_file(path.c_str(), bytes.data(), bytes.size()));
}

void save_world(const Session& session, const std::string& path) {
    kith_bytes save{};
    unwrap(kith_save(session.world(), &save));
    replace_file(path, string_of(save));
}

} // namespace kith::cli
