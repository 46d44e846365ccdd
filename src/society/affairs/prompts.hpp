/// What sets off a goal, a group or a happening: chance, then a memory, then someone for whom it holds. It
/// reads only the person's own memories and acquaintance.
#pragma once

#include "society/affairs/deeds.hpp"

namespace kith::society {

/// Whether today is a day on which it comes to mind. `scene.me` is nobody for the town's own.
bool comes_up(const Realm& realm, const Prompt& prompt, const Scene& scene);
/// The scene, completed with a memory and someone else for which it holds.
std::optional<Scene> find_occasion(const Realm& realm, const Prompt& prompt, Scene scene);
/// Whether nobody under age would have a part in a romance.
bool is_decent(const Realm& realm, const Prompt& prompt, const Scene& scene);
/// What it read, and the event that was remembered.
Grounds grounds_of(Realm& realm, const Prompt& prompt, const Scene& scene);
/// It rests, and what they know by now will not prompt it again.
void put_to_rest(Realm& realm, const Prompt& prompt, PersonId who);
void forget_rests(const Realm& realm, std::vector<Rest>& rests);

/// Those who live in the nearest homes, their own among them.
std::vector<PersonId> neighbours_of(const Realm& realm, PersonId who);

/// Once a day, for someone or with nobody for the town.
void let_things_happen(Realm& realm, PersonId who);

} // namespace kith::society
