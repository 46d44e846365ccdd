/// The C functions of kith/models.h.
#include "beside/attachment.hpp"
#include "models/service.hpp"

using namespace kith;
using namespace kith::models;

struct kith_models : Attachment<Service> {
    kith_models()
        : Attachment("models", {{"converse", &on_command<&Service::converse>},
                                {"dictate", &on_command<&Service::dictate>}}) {}
};

namespace {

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
        made->attach(world, def);
        *models = made.release();
    });
}

kith_result kith_serve_models(kith_models* models, double most_wait_s) {
    return guarded([&] {
        check_argument(models != nullptr, "the models are null; make them with kith_attach_models");
        return models->serve(most_wait_s);
    });
}

void kith_grant_models(kith_models* models, double seconds) {
    if (models != nullptr)
        models->from_any_thread([&](Service& service) { service.grant(after_seconds(seconds)); });
}

kith_result kith_detach_models(kith_models* models) {
    return guarded([&] {
        if (models != nullptr)
            models->detach();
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
