/// Work that waits for one thread.
#pragma once

#include "beside/world_link.hpp"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>

namespace kith::speech {

template <class Task>
class Backlog {
public:
    /// `change` is given the tasks, under the lock.
    template <class Change>
    void change(const Change& change) {
        const std::scoped_lock lock(mutex_);
        change(tasks_);
        changed_.notify_all();
    }

    void add(Task task) {
        change([&](std::deque<Task>& tasks) { tasks.push_back(std::move(task)); });
    }

    /// The thread counts as busy until it next asks. Nothing if it is closed, or none came within a second.
    std::optional<Task> next() {
        std::unique_lock lock(mutex_);
        is_working_ = false;
        changed_.wait_for(lock, std::chrono::seconds(1), [this] { return is_closed_ || !tasks_.empty(); });
        is_working_ = true;
        if (is_closed_ || tasks_.empty())
            return std::nullopt;
        std::optional<Task> task = std::move(tasks_.front());
        tasks_.pop_front();
        return task;
    }

    void close() {
        change([this](std::deque<Task>&) { is_closed_ = true; });
    }

    bool is_closed() const { return is_closed_; }

    bool is_busy() {
        const std::scoped_lock lock(mutex_);
        return is_working_ || !tasks_.empty();
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Task> tasks_;
    bool is_working_ = true;
    std::atomic<bool> is_closed_ = false;
};

} // namespace kith::speech
