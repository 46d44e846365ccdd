/// The C functions of kith/voice.h.
#include "beside/attachment.hpp"
#include "speech/service.hpp"

using namespace kith;
using namespace kith::speech;

struct kith_voice : Attachment<Service> {
    kith_voice()
        : Attachment("voice", {{"listen", &on_command<&Service::listen>},
                               {"speak", &on_command<&Service::speak>},
                               {"hush", &on_command<&Service::hush>},
                               {"microphone", &on_command<&Service::microphone>}}) {}
};

namespace {

kith_voice& checked(kith_voice* voice) {
    check_argument(voice != nullptr, "the voice is null; make it with kith_attach_voice");
    return *voice;
}

template <class Call>
kith_result at_the_ear(kith_voice* voice, const Call& call) {
    return guarded([&] {
        if (!checked(voice).from_any_thread([&](Service& service) { call(service.ear()); }))
            throw voice->out_of_order();
    });
}

} // namespace

kith_result kith_attach_voice(kith_world* world, const kith_voice_def* given, kith_voice** voice) {
    return guarded([&] {
        check_argument(voice != nullptr, "there is nowhere to put the voice; pass the address of a pointer");
        *voice = nullptr;
        kith_voice_def def = kith_default_voice_def();
        read_definition(given, offsetof(kith_voice_def, user) + sizeof def.user,
                        std::as_writable_bytes(std::span(&def, 1)), "kith_default_voice_def");
        auto made = std::make_unique<kith_voice>();
        made->attach(world, def);
        *voice = made.release();
    });
}

kith_result kith_push_audio(kith_voice* voice, const kith_audio* audio) {
    return at_the_ear(voice, [&](Ear& ear) {
        check_argument(audio != nullptr, "the audio is null; describe it in a kith_audio");
        ear.push(*audio);
    });
}

kith_result kith_set_talk_key(kith_voice* voice, bool is_down) {
    return at_the_ear(voice, [&](Ear& ear) { ear.set_key(is_down); });
}

kith_result kith_serve_voice(kith_voice* voice, double most_wait_s) {
    return guarded([&] { return checked(voice).serve(most_wait_s); });
}

kith_result kith_detach_voice(kith_voice* voice) {
    return guarded([&] {
        if (voice != nullptr)
            voice->detach();
        delete voice;
    });
}
