/// The C functions of kith/inspector.h, and an inspector's life from attaching to detaching.
#include "calls/calls.hpp"
#include "inspector/listener.hpp"
#include "inspector/routes.hpp"

#include <fmt/core.h>

using namespace kith;
using namespace kith::inspector;

struct kith_inspector {
    kith_inspector(kith_world* its_world, const kith_inspector_def& def, bool has_owner)
        : world(its_world), is_manual(def.is_manual), is_owned(has_owner),
          address(def.address != nullptr ? def.address : "127.0.0.1"), gate(address, def.token),
          workshop(world, def),
          listener(std::in_place, address, def.port, gate,
                   [this](const httplib::Request& request, httplib::Response& response) {
                       route(request, response, gate, workshop);
                   }) {}
    ~kith_inspector() { close(); }

    void close() {
        workshop.desk().close();
        listener.reset();
        world = nullptr;
    }

    std::string url() const {
        // No browser can open the address that stands for all.
        const std::string host = address == "0.0.0.0" ? "127.0.0.1" : address == "::" ? "::1" : address;
        return fmt::format("http://{}:{}/{}", host.find(':') != std::string::npos ? '[' + host + ']' : host,
                           listener->port(), gate.token().empty() ? "" : "?token=" + gate.token());
    }

    kith_world* world; ///< Null once it has gone.
    bool is_manual;
    bool is_owned;
    bool is_asked_to_serve = false;
    bool is_serving = false;
    bool has_acted = false;
    std::string address;
    Gate gate;
    Workshop workshop;
    std::optional<Listener> listener;
};

namespace {

void after_step(kith_world*, bool is_last, void* user) {
    auto* self = static_cast<kith_inspector*>(user);
    if (is_last && !self->is_owned) {
        delete self;
    } else if (is_last) {
        self->close();
    } else if (!self->is_manual || std::exchange(self->is_asked_to_serve, false)) {
        self->is_serving = true;
        // The world's log has heard of any failure.
        kith_result ignored = guarded([&] { self->has_acted = self->workshop.serve(self->world); });
        self->is_serving = false;
        kith_free_result(&ignored);
    }
}

} // namespace

kith_result kith_attach_inspector(kith_world* world, const kith_inspector_def* given,
                                  kith_inspector** inspector) {
    if (inspector != nullptr)
        *inspector = nullptr;
    return guarded([&] {
        kith_inspector_def def = kith_default_inspector_def();
        if (given != nullptr)
            read_definition(given, offsetof(kith_inspector_def, step_user) + sizeof def.step_user,
                            std::as_writable_bytes(std::span(&def, 1)), "kith_default_inspector_def");
        check_argument(def.port >= KITH_ANY_PORT && def.port <= UINT16_MAX,
                       "the inspector's port is out of range; give up to 65535");
        check_argument(inspector != nullptr || !def.is_manual,
                       "an inspector that is served by hand needs a handle; pass the address of a pointer");
        auto made = std::make_unique<kith_inspector>(world, def, inspector != nullptr);
        const std::string json =
            fmt::format(R"({{"url":"{}","port":{}}})", made->url(), made->listener->port());
        require(kith_command(world, R"({"command":"watch","everyone":true,"costs":true})"));
        require(kith_add_hook(world, after_step, made.get()));
        kith_inspector* attached = made.release();
        if (inspector != nullptr)
            *inspector = attached;
        return kith_result{KITH_OK, nullptr, copy_for_caller(json)};
    });
}

kith_result kith_serve_inspector(kith_inspector* inspector) {
    return guarded([&] {
        check_argument(inspector != nullptr, "the inspector is null; make one with kith_attach_inspector");
        if (inspector->world == nullptr)
            throw Fault(KITH_OUT_OF_ORDER, "the inspector's world has been destroyed; detach it");
        // Through the hook, where the world cannot be destroyed under us.
        inspector->is_asked_to_serve = true;
        inspector->has_acted = false;
        require(kith_step(inspector->world, 0));
        return kith_result{KITH_OK, nullptr,
                           inspector->has_acted ? copy_for_caller(R"({"acted":true})") : nullptr};
    });
}

kith_result kith_detach_inspector(kith_inspector* inspector) {
    return guarded([&] {
        if (inspector != nullptr && inspector->is_serving)
            throw Fault(KITH_OUT_OF_ORDER, "the inspector is in another call; make none from its callback");
        if (inspector != nullptr && inspector->world != nullptr) {
            require(kith_remove_hook(inspector->world, after_step, inspector));
            kith_result ignored =
                kith_command(inspector->world, R"({"command":"watch","everyone":false,"costs":false})");
            kith_free_result(&ignored);
        }
        delete inspector;
    });
}
