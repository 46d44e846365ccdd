#include "mind/needs.hpp"

#include "content/bind.hpp"
#include "core/hash.hpp"

#include <fmt/core.h>

namespace kith {
namespace {

struct NeedReport {
    float value = 0;
    float importance = 0;
    float urgent = 0;
    float satisfied = 0;
    float decay_per_hour = 0;
    bool applies = true;
};

void describe(Fields<NeedReport>& fields) {
    fields.add("value", &NeedReport::value, "From 0, empty, to 1.");
    fields.add("importance", &NeedReport::importance, "How much this person cares.");
    fields.add("urgent", &NeedReport::urgent, "Below this it is urgent.");
    fields.add("satisfied", &NeedReport::satisfied, "Above this it drives nothing.");
    fields.add("decay", &NeedReport::decay_per_hour, "How fast it falls.").unit("per hour");
    fields.add("applies", &NeedReport::applies, "Whether its `when` holds.");
}

} // namespace

void describe(Fields<NeedSpec>& fields) {
    fields.add("description", &NeedSpec::description, "What it is a need for.");
    fields.add("decay", &NeedSpec::decay_per_hour, "How fast it falls from 1, full, to 0.")
        .unit("per hour")
        .range(0, 60);
    fields.add("asleep", &NeedSpec::asleep, "The share of that decay that goes on in sleep.").range(0, 10);
    fields.add("urgent", &NeedSpec::urgent, "Below this a person drops other things for it.").range(0, 1);
    fields.add("satisfied", &NeedSpec::satisfied, "Above this it drives nothing.").range(0, 1);
    fields.add("importance", &NeedSpec::importance, "How hard it drives, against other needs.").range(0, 100);
    fields
        .add("variation", &NeedSpec::variation,
             "The share by which importance differs from person to person.")
        .range(0, 1);
    fields.add("start", &NeedSpec::start, "Each person's first value is drawn from this range.").range(0, 1);
    fields.add("when", &NeedSpec::when, "An expression. While it fails, a person does not have the need.");
}

std::vector<Need> declare_needs(const Table<NeedSpec>& specs, Vocabulary& vocabulary) {
    std::vector<Need> needs;
    for (const auto& [name, spec] : specs) {
        if (spec.urgent >= spec.satisfied)
            vocabulary.diagnostics().error(name.where,
                                           fmt::format("'{}' is urgent below {} but satisfied above {}",
                                                       name.text, spec.urgent, spec.satisfied),
                                           "make 'urgent' less than 'satisfied'");
        vocabulary.check_order(spec.start, name.where, "start");
        needs.push_back({name.text, static_cast<SlotIndex>(slot::first_gauge + vocabulary.gauges.size()),
                         hash_bytes(name.text.data(), name.text.size()), spec});
        vocabulary.gauges.push_back({.name = {"need." + name.text, name.where},
                                     .doc = spec.description,
                                     .start = spec.start,
                                     .drift_per_hour = -spec.decay_per_hour,
                                     .drift_asleep_per_hour = -spec.decay_per_hour * spec.asleep,
                                     .when = spec.when,
                                     .urgent = spec.urgent});
    }
    for (const std::string& name : vocabulary.removed_from("needs"))
        vocabulary.constants.push_back({{"need." + name}, 1});
    return needs;
}

std::string needs_json(std::span<const Need> needs, const Percepts& percepts) {
    Table<NeedReport> report;
    for (const Need& need : needs)
        report.push_back({{need.name},
                          {percepts.slots[need.slot], need.importance(percepts.seed, percepts.who),
                           need.spec.urgent, need.spec.satisfied, need.spec.decay_per_hour,
                           percepts.applies[need.slot - slot::first_gauge]}});
    return to_json(report);
}

} // namespace kith
