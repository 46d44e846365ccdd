/// The C functions of kith/models.h, and the models' life from attaching to detaching.
#include "models/service.hpp"

using namespace kith;
using namespace kith::models;

struct kith_models {
    kith_world* world = nullptr; ///< Null once it has gone.
    bool is_manual = false;
    bool is_serving = false;
    /// Guards `service` against kith_grant_models, which alone comes from other threads.
    std::mutex closing;
    std::unique_ptr<Service> service;
    std::function<void()> errand; ///< For the next hook.

    /// Refuses to be entered from a callback.
    template <class Call>
    kith_result serve(const Call& call) noexcept {
        if (is_serving || !service)
            return {KITH_OUT_OF_ORDER,
                    copy_for_caller(service ? "the models are in another call; make none from their callbacks"
                                            : "the models' world has been destroyed; detach them")};
        is_serving = true;
        const kith_result result = guarded(call);
        is_serving = false;
        return result;
    }

    /// The same, but from within a hook, where no callback can destroy the world.
    kith_result serve_in_hook(const std::function<kith_result()>& call) noexcept {
        if (is_serving || !service)
            return serve(call);
        kith_result result{};
        errand = [&] { result = serve(call); };
        kith_result stepped = kith_step(world, 0);
        kith_free_result(&stepped);
        // No hook is called from within another, or by a world that has stopped.
        return std::exchange(errand, nullptr) ? serve(call) : result;
    }

    void close() {
        const std::scoped_lock lock(closing);
        service.reset();
        world = nullptr;
    }
};

namespace {

kith_result result_with(const Json& json) {
    return {KITH_OK, nullptr, copy_for_caller(text_of(json))};
}

Timer::time_point after(double seconds) {
    constexpr double longest_s = 1e6;
    return Timer::now() + std::chrono::duration_cast<Timer::duration>(
                              std::chrono::duration<double>(seconds > 0 ? std::min(seconds, longest_s) : 0));
}

void on_step(kith_world*, bool is_last, void* user) {
    auto& self = *static_cast<kith_models*>(user);
    if (is_last)
        return self.close();
    if (self.errand)
        return std::exchange(self.errand, nullptr)();
    if (self.is_manual || self.is_serving)
        return;
    kith_result result = self.serve([&] { self.service->after_step(); });
    if (result.message != nullptr)
        self.service->warn(result.message);
    kith_free_result(&result);
}

template <Json (Service::*take)(const Json&)>
kith_result on_command(kith_world*, const char* json, void* user) {
    auto& self = *static_cast<kith_models*>(user);
    return self.serve([&] {
        const Json command = parse_json(json);
        check_argument(command.is_object(), "the command is not a JSON object in UTF-8; write one");
        return result_with((self.service.get()->*take)(command));
    });
}

kith_result on_query(kith_world*, const char* path, void* user) {
    auto& self = *static_cast<kith_models*>(user);
    const auto answer = [&] { return result_with(self.service->answer(path)); };
    return std::string_view(path).starts_with("models/recall") ? self.serve(answer) : guarded(answer);
}

constexpr std::array lent_commands{std::pair("converse", &on_command<&Service::converse>),
                                   std::pair("dictate", &on_command<&Service::dictate>)};

/// The query, and the first so many commands: one that was refused is the game's. A world that has stopped
/// refuses this, and will call nobody.
void take_back_loans(kith_world* world, std::size_t commands) {
    const auto ignore = [](kith_result result) { kith_free_result(&result); };
    ignore(kith_lend_query(world, "models", nullptr, nullptr));
    for (std::size_t i = 0; i < commands; ++i)
        ignore(kith_lend_command(world, lent_commands.at(i).first, nullptr, nullptr));
}

/// Gives a plug-in's last report, or throws its error.
template <class Call>
kith_result hear_out(const Call& call, bool (*progress)(double, void*), void* user) {
    struct Hearing {
        bool (*progress)(double, void*);
        void* user;
        bool goes_on = true;
        Json last = Json::object();
    } hearing{progress, user};
    const kith_backend_host host{&hearing,
                                 [](void* own, std::uint64_t, const char* json) {
                                     auto& self = *static_cast<Hearing*>(own);
                                     self.last = parse_json(json);
                                     if (self.progress != nullptr && self.last.contains("progress"))
                                         self.goes_on = self.progress(self.last["progress"], self.user);
                                 },
                                 [](void* own, bool) { return static_cast<Hearing*>(own)->goes_on; }};
    call(&host);
    if (hearing.last.contains("error"))
        throw Fault(KITH_FAILED, hearing.last["error"]);
    hearing.last.erase("done");
    return result_with(hearing.last);
}

const kith_backend& plugin_named(const char* folder, const char* name) {
    return load_plugin(folder != nullptr ? folder : "", name != nullptr ? name : "");
}

} // namespace

kith_result kith_attach_models(kith_world* world, const kith_models_def* given, kith_models** models) {
    return guarded([&] {
        check_argument(models != nullptr,
                       "there is nowhere to put the models; pass the address of a pointer");
        *models = nullptr;
        kith_models_def def = kith_default_models_def();
        read_definition(given, offsetof(kith_models_def, user) + sizeof def.user,
                        std::as_writable_bytes(std::span(&def, 1)), "kith_default_models_def");
        auto made = std::make_unique<kith_models>();
        made->world = world;
        made->is_manual = def.is_manual;
        made->service = std::make_unique<Service>(world, def);
        require(kith_lend_query(world, "models", on_query, made.get()));
        std::size_t lent = 0;
        try {
            for (; lent < lent_commands.size(); ++lent)
                require(kith_lend_command(world, lent_commands.at(lent).first, lent_commands.at(lent).second,
                                          made.get()));
            require(kith_add_hook(world, on_step, made.get()));
        } catch (...) {
            take_back_loans(world, lent);
            throw;
        }
        *models = made.release();
    });
}

kith_result kith_serve_models(kith_models* models, double most_wait_s) {
    return guarded([&] {
        check_argument(models != nullptr, "the models are null; make them with kith_attach_models");
        return models->serve_in_hook([&] {
            return models->service->serve(after(most_wait_s)) ? result_with({{"busy", true}}) : kith_result{};
        });
    });
}

void kith_grant_models(kith_models* models, double seconds) {
    if (models == nullptr)
        return;
    const std::scoped_lock lock(models->closing);
    if (models->service)
        models->service->grant(after(seconds));
}

kith_result kith_detach_models(kith_models* models) {
    return guarded([&] {
        if (models != nullptr && models->is_serving)
            throw Fault(KITH_OUT_OF_ORDER, "the models are in another call; make none from their callbacks");
        if (models != nullptr && models->world != nullptr) {
            kith_result left = models->serve_in_hook([&] { return models->service->leave(), kith_result{}; });
            kith_free_result(&left);
            require(kith_remove_hook(models->world, on_step, models));
            take_back_loans(models->world, lent_commands.size());
        }
        delete models;
    });
}

kith_result kith_describe_plugin(const char* plugins_folder, const char* name) {
    return guarded([&] { return hear_out(plugin_named(plugins_folder, name).introduce, nullptr, nullptr); });
}

kith_result kith_convert_model(const char* plugins_folder, const char* name, const char* settings,
                               bool (*progress)(double share, void* user), void* user) {
    return guarded([&] {
        const kith_backend& backend = plugin_named(plugins_folder, name);
        check_argument(settings != nullptr && backend.convert != nullptr,
                       "the settings are null, or the plug-in converts nothing; see docs/backends.md");
        return hear_out([&](const kith_backend_host* host) { backend.convert(settings, host); }, progress,
                        user);
    });
}
