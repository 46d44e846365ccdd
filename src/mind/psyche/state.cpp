#include "mind/psyche/state.hpp"

#include "core/recycling.hpp"

#include <algorithm>
#include <utility>

namespace kith::psyche {
namespace {

std::vector<LoreId> held_by(const Lore& lore) {
    std::vector<LoreId> held = lore.evidence;
    for (const LoreId other : {lore.origin, lore.refutes})
        if (other)
            held.push_back(other);
    return held;
}

} // namespace

LoreId Lorebook::add(Lore lore) {
    for (const LoreId other : held_by(lore))
        hold(other);
    if (vacant_.empty()) {
        vacant_.emplace_back(rows_.size());
        rows_.emplace_back();
        holds_.push_back(0);
    }
    const LoreId id = vacant_.back();
    vacant_.pop_back();
    rows_[id.index] = std::move(lore);
    holds_[id.index] = 1;
    return id;
}

void Lorebook::release(LoreId id) {
    if (--holds_[id.index] > 0)
        return;
    for (Recycled<LoreId> gone{id}; !gone.empty();) {
        vacant_.push_back(gone.back());
        gone.pop_back();
        for (const LoreId other : held_by(std::exchange(rows_[vacant_.back().index], {})))
            if (--holds_[other.index] == 0)
                gone.push_back(other);
    }
}

bool Lorebook::recount(std::span<const LoreId> held) {
    holds_.assign(rows_.size(), 0);
    for (const LoreId id : held)
        hold(id);
    for (const Lore& lore : rows_) {
        for (const LoreId other : held_by(lore))
            hold(other);
        const auto is_lower = [&](LoreId other) { return rows_[other.index].level < lore.level; };
        if (lore.label > labels.size() || !std::ranges::all_of(lore.evidence, is_lower))
            return false;
    }
    std::vector<LoreId> sorted = vacant_;
    std::ranges::sort(sorted);
    return std::ranges::adjacent_find(sorted) == sorted.end() &&
           std::ranges::none_of(vacant_, [&](LoreId id) { return is_held(id); });
}

void describe(Fields<Telling>& fields) {
    fields.add("teller", &Telling::teller, "Who told it.").required();
    fields.add("hearer", &Telling::hearer, "To whom.").required();
    fields.add("place", &Telling::place, "Where.");
    fields.add("second", &Telling::second, "When.");
}

void describe(Fields<Lore>& fields) {
    fields.add("fact", &Lore::fact, "What is remembered.");
    fields.add("origin", &Lore::origin, "What it is a distortion of.");
    fields.add("refutes", &Lore::refutes, "The lie that it exposes.");
    fields.add("from", &Lore::from, "When a gathering begins.").unit("minutes");
    fields.add("to", &Lore::to, "When it ends.").unit("minutes");
    fields.add("label", &Lore::label, "Of what is authored.");
    fields.add("false", &Lore::is_false, "Whether it was made up.");
    fields.add("secret", &Lore::is_secret, "Whether it is told only in confidence.");
    fields.add("level", &Lore::level, "Of an insight or a belief.");
    fields.add("evidence", &Lore::evidence, "What that rests on.").required();
    fields.add("tellings", &Lore::tellings, "How it has spread.");
    fields.add("liar", &Lore::liar, "Who made it up.");
}

void describe(Fields<Label>& fields) {
    fields.add("id", &Label::id, "What its author calls it.");
    fields.add("time", &Label::time, "When they say that it was.");
}

void describe(Fields<Lorebook>& fields) {
    fields.add("rows", &Lorebook::rows_, "Every fact that anyone remembers.");
    fields.add("vacant", &Lorebook::vacant_, "Rows that are free.").required();
    fields.add("labels", &Lorebook::labels, "Of those that are authored.");
}

void describe(Fields<Memory>& fields) {
    fields.add("lore", &Memory::lore, "Of what.").required();
    fields.add("teller", &Memory::teller, "Who told it.");
    fields.add("learned", &Memory::learned, "When.").unit("s");
    fields.add("recalled", &Memory::recalled, "When it last came to mind.").unit("s");
    fields.add("importance", &Memory::importance, "How much it matters.").range(1, 10);
    fields.add("confidence", &Memory::confidence, "How far it is believed.").range(0, 100);
    fields.add("repeats", &Memory::repeats, "How many have merged into it.");
    fields.add("source", &Memory::source, "How it was learned.");
}

void describe(Fields<Bond>& fields) {
    fields.add("other", &Bond::other, "With whom.").required();
    fields.add("regard", &Bond::regard, "Familiarity, trust, affinity and grievance.").range(-100, 100);
    fields.add("meetings", &Bond::meetings, "How often they have talked.");
    fields.add("last_day", &Bond::last_day, "When it last changed.");
}

void describe(Fields<Shift>& fields) {
    fields.add("trait", &Shift::trait, "A facet or a value.");
    fields.add("set", &Shift::set, "What the pack or the game has added.").range(-200, 200);
    fields.add("drift", &Shift::drift, "What memories have.").range(-100, 100);
}

void describe(Fields<Practice>& fields) {
    fields.add("skill", &Practice::skill, "Which.");
    fields.add("hours", &Practice::hours, "Spent at it since the world began.").range(0, 1e12);
}

void describe(Fields<Feeling>& fields) {
    fields.add("emotion", &Feeling::emotion, "Which.");
    fields.add("level", &Feeling::level, "How strong.").range(0, 1);
}

void describe(Fields<Plan>& fields) {
    fields.add("ambition", &Plan::ambition, "Their life goal.");
    fields.add("stage", &Plan::stage, "Of that.");
    fields.add("done", &Plan::done, "Steps of that stage.");
    fields.add("done_this_week", &Plan::done_this_week, "Steps of this week's.");
    fields.add("days_waited", &Plan::days_waited, "For the step that is intended.");
    fields.add("day_of_week", &Plan::day_of_week, "Of the plan's own week.").range(0, 6);
    fields.add("revision", &Plan::revision, "Why the day's plan last changed.");
    fields.add("revised", &Plan::revised, "When.").unit("s");
}

void describe(Fields<Psyche>& fields) {
    fields.add("memories", &Psyche::memories, "In order of learning.");
    fields.add("bonds", &Psyche::bonds, "Their relationships.");
    fields.add("shifts", &Psyche::shifts, "How their traits have changed.");
    fields.add("feelings", &Psyche::feelings, "Their emotions.");
    fields.add("felt", &Psyche::felt, "As of when.").unit("ticks");
    fields.add("mood", &Psyche::mood, "Their mood then.").range(-1, 1);
    fields.add("plan", &Psyche::plan, "Where they are with their life goal.");
    fields.add("unreflected", &Psyche::unreflected, "The importance of what is new since they reflected.");
    fields.add("reflected", &Psyche::reflected, "When that was.").unit("s");
    fields.add("postings_read", &Psyche::postings_read,
               "How many of the circles' postings they have looked at.");
    fields.add("practice", &Psyche::practice, "Of the skills that they have used.");
    fields.add("native", &Psyche::is_native, "Whether they were born while the world ran.");
    fields.add("first_job", &Psyche::first_job, "The trade that they were brought up to.");
    fields.add("big_five", &Psyche::big_five, "The projection of their facets.");
}

void describe(Fields<Posting>& fields) {
    fields.add("circle", &Posting::circle, "Whose it is.");
    fields.add("lore", &Posting::lore, "What is shared.").required();
    fields.add("by", &Posting::by, "By whom.").required();
    fields.add("confidence", &Posting::confidence, "Theirs, in hundredths.").range(0, 100);
}

void describe(Fields<Psyches>& fields) {
    fields.add("rows", &Psyches::rows, "By person.");
    fields.add("lore", &Psyches::lore, "What is remembered.");
    fields.add("postings", &Psyches::postings, "What circles have shared of late.");
    fields.add("posted", &Psyches::posted, "How many of those there have ever been.");
}

} // namespace kith::psyche
