/// Finding work, changing it and losing it. A post is a slot of a workplace's, so there are only so many.
#pragma once

#include "society/affairs/realm.hpp"
#include "world/directing/population.hpp"

namespace kith::society {

/// In the skill that a job calls for; 50 if it calls for none.
float skill_at(const Realm& realm, PersonId who, JobId job);
/// The paid job with the longest name that some words hold, or none.
JobId job_named_in(const Realm& realm, std::string_view words);
/// The key of its name, for a fact's detail.
std::string job_key(const Realm& realm, JobId job);

/// A free post in another trade than theirs, in `job` if that is given. It need not be on offer.
std::optional<Appointment> new_career_for(const Realm& realm, PersonId who, JobId job);
/// Any paid one there that is free and for their age.
void take_post_at(Realm& realm, PersonId who, PlaceId venue);
/// `fact` is recorded, if it is one and the job was paid.
void lose_job(Realm& realm, PersonId who, FactKindId fact, Serial cause);
/// Once a day: they practise their trade, and may look for another post.
void pursue_livelihood(Realm& realm, PersonId who);

} // namespace kith::society
