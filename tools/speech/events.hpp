/// What the game is told. The latest are also kept, for tools that ask.
#pragma once

#include "beside/world_link.hpp"

#include <kith/voice.h>

#include <deque>

namespace kith::speech {

class Events {
public:
    explicit Events(const kith_voice_def& def) : on_event_(def.on_event), user_(def.user) {}

    void tell(const char* kind, const Json& fields) {
        constexpr std::size_t most_kept = 256;
        Json event{{"number", ++count_}, {"event", kind}};
        event.update(fields);
        if (kept_.size() == most_kept)
            kept_.pop_front();
        kept_.push_back(event);
        if (on_event_ != nullptr)
            on_event_(text_of(event).c_str(), user_);
    }

    std::uint64_t count() const { return count_; }

    Json since(std::uint64_t number) const {
        Json later = Json::array();
        for (const Json& event : kept_)
            if (event["number"] > number)
                later.push_back(event);
        return {{"events", later}, {"latest", count_}};
    }

private:
    void (*on_event_)(const char*, void*);
    void* user_;
    std::deque<Json> kept_;
    std::uint64_t count_ = 0;
};

} // namespace kith::speech
