/// kith/voice.h for C++17 and later, in the manner of kith.hpp.
#pragma once

#include <kith/kith.hpp>
#include <kith/voice.h>

namespace kith {
inline namespace wrapper {

class Voice : public Owner<kith_voice, kith_detach_voice> {
public:
    using Owner::Owner;

    static Expected<Voice> attach(World& world, const kith_voice_def& def) {
        return calls::fetch<Voice, kith_voice*>(kith_attach_voice, world.get(), &def);
    }

    Result push_audio(const kith_audio& audio) { return Result(kith_push_audio(get(), &audio)); }
    Result set_talk_key(bool is_down) { return Result(kith_set_talk_key(get(), is_down)); }
    Result serve(double most_wait_s = 0) { return Result(kith_serve_voice(get(), most_wait_s)); }
};

} // namespace wrapper
} // namespace kith
