/// Notices when a pack's files are saved. It looks from a thread of its own, since a disk may be slow.
#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace kith::inspector {

class PackWatcher {
public:
    explicit PackWatcher(std::vector<std::string> folders);
    ~PackWatcher();

    /// Other folders than before count as a change.
    void watch(std::vector<std::string> folders);
    /// True once for each change, after the files have come to rest: editors save in several steps.
    bool take_change() { return has_change_ && has_change_.exchange(false); }

private:
    void keep_looking(std::string known);

    std::mutex mutex_;
    std::condition_variable woken_;
    std::vector<std::string> folders_;
    bool is_ending_ = false;
    std::atomic<bool> has_change_ = false;
    std::thread thread_;
};

} // namespace kith::inspector
