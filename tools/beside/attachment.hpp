/// A library's life beside a world, from attaching to detaching: its hook, and the commands and queries that
/// it lends.
#pragma once

#include "beside/world_link.hpp"

#include <fmt/core.h>

#include <functional>
#include <mutex>

namespace kith {

inline kith_result result_with(const Json& json) {
    return {KITH_OK, nullptr, copy_for_caller(text_of(json))};
}

/// `Service` is made from a world and a definition, and has `after_step`, `serve`, `leave`, `answer`,
/// `works_to_answer` and `warn`.
template <class Service>
class Attachment {
public:
    using Loans = std::vector<std::pair<const char*, kith_handler*>>;

    /// Its queries are those under `name`.
    Attachment(const char* name, Loans commands) : name_(name), commands_(std::move(commands)) {}

    template <class Definition>
    void attach(kith_world* world, const Definition& def) {
        world_ = world;
        is_manual_ = def.is_manual;
        service_ = std::make_unique<Service>(world, def);
        require(kith_lend_query(world, name_, on_query, this));
        std::size_t lent = 0;
        try {
            for (; lent < commands_.size(); ++lent)
                require(kith_lend_command(world, commands_[lent].first, commands_[lent].second, this));
            require(kith_add_hook(world, on_step, this));
        } catch (...) {
            take_back_loans(lent);
            throw;
        }
    }

    kith_result serve(double most_wait_s) {
        return enter_in_hook([&] {
            return service_->serve(after_seconds(most_wait_s)) ? result_with({{"busy", true}})
                                                               : kith_result{};
        });
    }

    /// False, with nothing called, once the world has gone.
    template <class Call>
    bool from_any_thread(const Call& call) {
        const std::scoped_lock lock(closing_);
        if (service_)
            call(*service_);
        return service_ != nullptr;
    }

    void detach() {
        if (is_serving_)
            throw out_of_order();
        if (world_ == nullptr)
            return;
        kith_result left = enter_in_hook([&] { return service_->leave(), kith_result{}; });
        kith_free_result(&left);
        require(kith_remove_hook(world_, on_step, this));
        take_back_loans(commands_.size());
    }

    Fault out_of_order() const {
        return {KITH_OUT_OF_ORDER,
                service_ ? fmt::format("Kith::{} is in another call; make none from its callbacks", name_)
                         : fmt::format("the world of Kith::{} has been destroyed; detach it", name_)};
    }

protected:
    template <Json (Service::*take)(const Json&)>
    static kith_result on_command(kith_world*, const char* json, void* user) {
        auto& self = *static_cast<Attachment*>(user);
        return self.enter([&] {
            const Json command = parse_json(json);
            check_argument(command.is_object(), "the command is not a JSON object in UTF-8; write one");
            return result_with((self.service_.get()->*take)(command));
        });
    }

private:
    /// Refuses to be entered from a callback.
    template <class Call>
    kith_result enter(const Call& call) noexcept {
        if (is_serving_ || !service_)
            return guarded([&] { throw out_of_order(); });
        is_serving_ = true;
        const kith_result result = guarded(call);
        is_serving_ = false;
        return result;
    }

    /// The same, but from within a hook, where no callback can destroy the world.
    kith_result enter_in_hook(const std::function<kith_result()>& call) noexcept {
        if (is_serving_ || !service_)
            return enter(call);
        kith_result result{};
        errand_ = [&] { result = enter(call); };
        kith_result stepped = kith_step(world_, 0);
        kith_free_result(&stepped);
        // No hook is called from within another, or by a world that has stopped.
        return std::exchange(errand_, nullptr) ? enter(call) : result;
    }

    static void on_step(kith_world*, bool is_last, void* user) {
        auto& self = *static_cast<Attachment*>(user);
        if (is_last) {
            const std::scoped_lock lock(self.closing_);
            self.service_.reset();
            self.world_ = nullptr;
        } else if (self.errand_) {
            std::exchange(self.errand_, nullptr)();
        } else if (!self.is_manual_ && !self.is_serving_) {
            kith_result result = self.enter([&] { self.service_->after_step(); });
            if (result.message != nullptr)
                self.service_->warn(result.message);
            kith_free_result(&result);
        }
    }

    static kith_result on_query(kith_world*, const char* path, void* user) {
        auto& self = *static_cast<Attachment*>(user);
        const auto answer = [&] { return result_with(self.service_->answer(path)); };
        return Service::works_to_answer(path) ? self.enter(answer) : guarded(answer);
    }

    /// The query, and the first so many commands: one that was refused is the game's. A world that has
    /// stopped refuses this, and will call nobody.
    void take_back_loans(std::size_t commands) {
        const auto ignore = [](kith_result result) { kith_free_result(&result); };
        ignore(kith_lend_query(world_, name_, nullptr, nullptr));
        for (std::size_t i = 0; i < commands; ++i)
            ignore(kith_lend_command(world_, commands_[i].first, nullptr, nullptr));
    }

    const char* const name_;
    const Loans commands_;
    kith_world* world_ = nullptr; ///< Null once it has gone.
    bool is_manual_ = false;
    bool is_serving_ = false;
    std::mutex closing_;
    std::unique_ptr<Service> service_;
    std::function<void()> errand_; ///< For the next hook.
};

} // namespace kith
