#include "world/state/rays.hpp"

namespace kith {

void describe(Fields<SightTuning>& fields) {
    fields.add("reach", &SightTuning::reach_m, "How far off a person can notice a player.")
        .unit("m")
        .range(0, 1000);
    fields.add("eye_height", &SightTuning::eye_height_m, "Above the feet.").unit("m").range(0, 100);
    fields.add("look_every", &SightTuning::look_ticks, "The least time between one person's looks.")
        .unit("ticks")
        .range(1, 3600);
    fields.add("batch", &SightTuning::batch, "The most rays that are out at once. Others wait their turn.")
        .range(1, 1e5);
    fields
        .add("patience", &SightTuning::patience_ticks,
             "How long the game has to answer a ray, before Kith tests it against the level.")
        .unit("ticks")
        .range(1, 3600);
}

void describe(Fields<Ray>& fields) {
    fields.add("number", &Ray::number, "In order of sending.");
    fields.add("looker", &Ray::looker, "Who looks.").required();
    fields.add("target", &Ray::target, "At whom.").required();
    fields.add("from", &Ray::from, "The looker's eye.").unit("m");
    fields.add("to", &Ray::to, "The target's.").unit("m");
    fields.add("sent", &Ray::sent, "When it went out.").unit("ticks");
    fields.add("clear", &Ray::is_clear, "The game's answer.");
    fields.add("of_agent", &Ray::is_of_agent, "Whether it is for an agent's senses.");
}

void describe(Fields<Rays>& fields) {
    fields.add("sent", &Rays::sent, "How many have ever gone out.");
    fields.add("batch", &Rays::batch, "Those that are out.");
    fields.add("waiting", &Rays::waiting, "People who wait to look.").required();
}

} // namespace kith
