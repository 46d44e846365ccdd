/// Lines of sight that people have asked for, and that are tested a batch at a time.
#pragma once

#include "core/fields.hpp"
#include "world/view/ids.hpp"

namespace kith {

struct SightTuning {
    float reach_m = 20;
    float eye_height_m = 1.6F;
    std::uint32_t look_ticks = 15;
    std::uint32_t batch = 64;
    std::uint32_t patience_ticks = 30;
};

struct Ray {
    std::uint64_t number = 0;
    PersonId looker;
    PersonId target;
    Point from{};
    Point to{};
    Tick sent = 0;
    std::optional<bool> is_clear; ///< The game's answer.
    bool is_of_agent = false;     ///< Its answer goes to the looker's class's senses.
};

struct Rays {
    std::uint64_t sent = 0;
    std::vector<Ray> batch;        ///< In order of number.
    std::vector<PersonId> waiting; ///< For room in the batch, oldest first.
};

void describe(Fields<SightTuning>& fields);
void describe(Fields<Ray>& fields);
void describe(Fields<Rays>& fields);

} // namespace kith
