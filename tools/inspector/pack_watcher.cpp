#include "inspector/pack_watcher.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

namespace kith::inspector {
namespace {

namespace fs = std::filesystem;

bool is_pack_file(const fs::path& file) {
    std::u8string ending = file.extension().u8string();
    std::transform(ending.begin(), ending.end(), ending.begin(), [](char8_t letter) { return letter | 32; });
    return (ending == u8".yaml" || ending == u8".yml" || ending == u8".csv" || ending == u8".xml" ||
            ending == u8".btproj") &&
           !file.filename().u8string().starts_with(u8'.');
}

/// The name, size and time of each file.
std::string stamp_of(const std::vector<std::string>& folders) {
    std::vector<std::string> lines;
    std::error_code error;
    for (const std::string& folder : folders)
        for (fs::directory_iterator entry(std::u8string(folder.begin(), folder.end()), error);
             entry != fs::directory_iterator(); entry.increment(error))
            if (is_pack_file(entry->path()))
                lines.push_back(fmt::format(
                    "{} {} {}", fs::hash_value(fs::absolute(entry->path(), error).lexically_normal()),
                    entry->file_size(error), entry->last_write_time(error).time_since_epoch().count()));
    std::sort(lines.begin(), lines.end());
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    return fmt::format("{}", fmt::join(lines, ","));
}

} // namespace

PackWatcher::PackWatcher(std::vector<std::string> folders)
    : folders_(std::move(folders)), thread_(&PackWatcher::keep_looking, this, stamp_of(folders_)) {}

PackWatcher::~PackWatcher() {
    {
        const std::scoped_lock lock(mutex_);
        is_ending_ = true;
    }
    woken_.notify_all();
    thread_.join();
}

void PackWatcher::watch(std::vector<std::string> folders) {
    const std::scoped_lock lock(mutex_);
    folders_ = std::move(folders);
}

void PackWatcher::keep_looking(std::string known) {
    constexpr std::chrono::milliseconds between_looks(250);
    std::string last_seen = known;
    std::unique_lock lock(mutex_);
    while (!woken_.wait_for(lock, between_looks, [this] { return is_ending_; })) {
        const std::vector<std::string> folders = folders_;
        lock.unlock();
        const std::string seen = stamp_of(folders);
        if (seen == std::exchange(last_seen, seen) && seen != std::exchange(known, seen))
            has_change_ = true;
        lock.lock();
    }
}

} // namespace kith::inspector
