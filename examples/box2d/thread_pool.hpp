/// The game's own threads. They work on one parallel loop at a time.
#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

class ThreadPool {
public:
    using Task = void(void* context, std::size_t index);

    /// The count includes the thread that calls `finish`.
    explicit ThreadPool(int count) {
        for (int i = 1; i < count; ++i)
            workers_.emplace_back([this] { work_until([this] { return is_closing_; }); });
    }

    ~ThreadPool() {
        change([this] { is_closing_ = true; });
        for (std::thread& worker : workers_)
            worker.join();
    }

    void start(Task* task, void* context, std::size_t count) {
        change([&] { loop_ = {task, context, count}; });
    }

    /// Lends a hand until the loop is done.
    void finish() {
        work_until([this] { return loop_.done == loop_.count; });
    }

private:
    struct Loop {
        Task* task = nullptr;
        void* context = nullptr;
        std::size_t count = 0;
        std::size_t taken = 0;
        std::size_t done = 0;
    };

    template <class Change>
    void change(const Change& make) {
        const std::lock_guard lock(mutex_);
        make();
        changed_.notify_all();
    }

    template <class Condition>
    void work_until(const Condition& holds) {
        std::unique_lock lock(mutex_);
        while (!holds()) {
            if (loop_.taken == loop_.count) {
                changed_.wait(lock);
                continue;
            }
            const Loop loop = loop_;
            ++loop_.taken;
            lock.unlock();
            loop.task(loop.context, loop.taken);
            lock.lock();
            if (++loop_.done == loop_.count)
                changed_.notify_all();
        }
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    Loop loop_;
    bool is_closing_ = false;
    std::vector<std::thread> workers_;
};
