#include "world/founding/roster.hpp"

#include "world/view/majority.hpp"
#include <fmt/core.h>

#include <map>

namespace kith {
namespace {

class RosterReader {
public:
    RosterReader(const World& world, const Survey* survey, const Vocabulary& vocabulary)
        : world_(world), survey_(survey), vocabulary_(vocabulary), diagnostics_(vocabulary.diagnostics()) {
        const std::vector<PersonRow>& rows = world.pack.people;
        for (std::size_t i = 0; i < rows.size(); ++i)
            if (const auto [earlier, is_new] = by_name_.emplace(rows[i].name.text, i); !is_new)
                diagnostics_.warning(rows[i].where,
                                     fmt::format("'{}' is also on line {}", rows[i].name.text,
                                                 rows[earlier->second].where.line),
                                     "the name finds only the first; ask for this one by number");
    }

    Named read(const PersonRow& row) {
        const WorldPack& pack = world_.pack;
        const std::string& name = row.name.text;
        Named named{&row, find_place(row.home, name), find_place(row.workplace, name)};
        named.wants_work = row.job != "none";
        if (named.wants_work && !row.job.empty())
            named.job = vocabulary_.find<JobId>(row.job, pack.jobs, "jobs",
                                                fmt::format("'{}' has the unknown job", name));
        if (!row.schedule.empty())
            named.schedule =
                vocabulary_.find<ScheduleId>(row.schedule, pack.schedules, "schedules",
                                             fmt::format("'{}' keeps the unknown schedule", name));
        if (named.workplace && named.wants_work && row.job.empty())
            named.job = find_job_at(named.workplace, row);
        named.partner = find_partner(row);
        for (const auto& [key, value] : row.set)
            read_value(key, value, named);
        return named;
    }

private:
    void read_value(const Text& key, float value, Named& named) const {
        const Table<GoodSpec>& goods = world_.pack.goods;
        const std::string& name = named.row->name.text;
        for (GoodId good(0); good.index < goods.size(); ++good.index)
            if (key == "me." + goods[good.index].name.text) {
                named.goods.emplace_back(good, static_cast<Amount>(value));
                return check_value(key, value, 0, std::numeric_limits<float>::infinity(), *named.row);
            }
        if (const auto found =
                vocabulary_.find_gauge(key, fmt::format("'{}' starts with the unknown property", name))) {
            const Gauge& gauge = vocabulary_.gauges[*found - slot::first_gauge];
            named.gauges.emplace_back(*found - slot::first_gauge, value);
            check_value(key, value, gauge.low, gauge.high, *named.row);
        }
    }

    void check_value(const Text& key, float value, float low, float high, const PersonRow& row) const {
        if (value < low || value > high)
            diagnostics_.error(row.where,
                               fmt::format("'{}' cannot start with {} at {}", row.name.text, key.text, value),
                               fmt::format("give a value from {} to {}", low, high));
    }

    PlaceId find_place(const Text& name, std::string_view owner) {
        if (name.empty() || survey_ == nullptr)
            return {};
        const auto [known, is_new] = places_.emplace(name.text, PlaceId());
        if (is_new)
            known->second = survey_->places.find(name.text);
        if (!known->second && diagnostics_.errors().size() < Diagnostics::most) {
            std::vector<std::string_view> names;
            names.reserve(survey_->plots.size());
            for (const Place& place : survey_->places.places)
                names.emplace_back(place.name);
            diagnostics_.error(name.where, fmt::format("'{}' names the unknown place '{}'", owner, name.text),
                               suggest(name.text, names));
        }
        return known->second;
    }

    JobId find_job_at(PlaceId workplace, const PersonRow& row) {
        const int age = row.age.value_or(world_.pack.census.adult_ages[0]);
        for (JobId job(0); job.index < world_.rules.jobs.size(); ++job.index) {
            const auto [youngest, oldest] = world_.pack.jobs[job.index].value.ages;
            if (world_.rules.jobs[job.index].is_done_at(survey_->places[workplace].kind) && age >= youngest &&
                age <= oldest)
                return job;
        }
        diagnostics_.warning(row.where,
                             fmt::format("no job at '{}' suits '{}'", row.workplace.text, row.name.text),
                             "name one in a 'job' column");
        return {};
    }

    PersonId find_partner(const PersonRow& row) {
        if (row.partner.empty())
            return {};
        const auto found = by_name_.find(row.partner.text);
        if (found == by_name_.end() || row.partner == row.name.text) {
            diagnostics_.error(
                row.where,
                fmt::format("the partner of '{}', '{}', is in no other row", row.name.text, row.partner.text),
                "write the name as it stands in the partner's own row");
            return {};
        }
        if (std::min(row.age.value_or(age_of_majority),
                     world_.pack.people[found->second].age.value_or(age_of_majority)) < age_of_majority)
            diagnostics_.error(row.where,
                               fmt::format("'{}' and '{}' are partners, and one is under {}", row.name.text,
                                           row.partner.text, age_of_majority),
                               "only adults have partners; leave the cell empty");
        if (const Text& theirs = world_.pack.people[found->second].partner;
            !theirs.empty() && theirs != row.name.text)
            diagnostics_.error(row.where,
                               fmt::format("the partner of '{}' is '{}', whose own is '{}'", row.name.text,
                                           row.partner.text, theirs.text),
                               "make the two rows agree");
        return PersonId(found->second);
    }

    const World& world_;
    const Survey* survey_;
    const Vocabulary& vocabulary_;
    Diagnostics& diagnostics_;
    std::map<std::string_view, std::size_t> by_name_;
    std::map<std::string_view, PlaceId> places_;
};

} // namespace

Roster read_roster(const World& world, const Survey* survey, const Vocabulary& vocabulary) {
    RosterReader reader(world, survey, vocabulary);
    Roster roster;
    roster.reserve(world.pack.people.size());
    for (const PersonRow& row : world.pack.people)
        roster.push_back(reader.read(row));
    return roster;
}

} // namespace kith
