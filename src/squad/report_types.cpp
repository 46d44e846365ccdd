#include "squad/report_types.hpp"

namespace kith::squad {

void describe(Fields<FighterReport>& fields) {
    fields.add("person", &FighterReport::person, "Their id.");
    fields.add("name", &FighterReport::name, "Theirs.");
    fields.add("side", &FighterReport::side, "Theirs.");
    fields.add("team", &FighterReport::team, "Theirs.");
    fields.add("player", &FighterReport::is_player, "They give the orders.");
    fields.add("condition", &FighterReport::condition, "Whether they can fight.");
    fields.add("doing", &FighterReport::doing, "What the arbiter picked.");
    fields.add("position", &FighterReport::position, "Their feet.");
    fields.add("head", &FighterReport::head, "Lower when they crouch, and to one side when they lean.");
    fields.add("look", &FighterReport::look, "Where they aim.");
    fields.add("sector", &FighterReport::sector, "The middle of what is theirs to watch.");
    fields.add("sector_degrees", &FighterReport::sector_degrees, "Its width.");
    fields.add("station", &FighterReport::station, "Where they are wanted.");
    fields.add("cover", &FighterReport::cover, "What they have found.");
    fields.add("crouched", &FighterReport::is_crouched, "They keep low.");
    fields.add("peeking", &FighterReport::is_peeking, "They look out of cover.");
    fields.add("stunned", &FighterReport::is_stunned, "By a grenade.");
    fields.add("alert", &FighterReport::is_alert, "They know that there is a fight.");
    fields.add("target", &FighterReport::target, "Whom they aim at.");
    fields.add("health", &FighterReport::health, "Of 1.");
    fields.add("suppression", &FighterReport::suppression, "Of 1.");
    fields.add("weapon", &FighterReport::weapon, "In hand.");
    fields.add("rounds", &FighterReport::rounds, "For that.");
    fields.add("fire", &FighterReport::fire, "When they shoot.");
    fields.add("posture", &FighterReport::posture, "How they fight.");
    fields.add("quiet", &FighterReport::is_quiet, "In stealth.");
    fields.add("formation", &FighterReport::formation, "Theirs.");
    fields.add("spacing", &FighterReport::spacing_m, "Of that.");
    fields.add("character", &FighterReport::character, "With their fear.");
    fields.add("tallies", &FighterReport::tallies, "Their record.");
}

void describe(Fields<ErrandReport>& fields) {
    fields.add("drill", &ErrandReport::drill, "By name.");
    fields.add("when", &ErrandReport::when, "What it waits for.");
    fields.add("target", &ErrandReport::target, "Where, or to whom.");
}

void describe(Fields<PartyReport>& fields) {
    fields.add("name", &PartyReport::name, "A team's, or its one member's.");
    fields.add("side", &PartyReport::side, "Theirs.");
    fields.add("members", &PartyReport::members, "In their order of march.");
    fields.add("stage", &PartyReport::stage, "Of their first errand, once they have begun it.");
    fields.add("errands", &PartyReport::errands, "In order.");
    fields.add("path", &PartyReport::path, "Their way.");
    fields.add("facing", &PartyReport::facing, "Their front.");
}

void describe(Fields<ContactReport>& fields) {
    fields.add("side", &ContactReport::side, "Who believes it.");
    fields.add("name", &ContactReport::name, "Of whom.");
    fields.add("position", &ContactReport::position, "Where they were.");
    fields.add("seen", &ContactReport::seen, "When. Null if it was only told.");
}

void describe(Fields<LessonReport>& fields) {
    fields.add("side", &LessonReport::side, "Who learnt it.");
    fields.add("position", &LessonReport::position, "Where.");
    fields.add("worth", &LessonReport::worth, "Below 0 if they were hurt there.");
}

void describe(Fields<GrenadeReport>& fields) {
    fields.add("kind", &GrenadeReport::kind, "Which.");
    fields.add("position", &GrenadeReport::position, "Where it lies.");
    fields.add("radius", &GrenadeReport::radius_m, "Of its effect.");
    fields.add("burst", &GrenadeReport::has_burst, "It is at work.");
    fields.add("screens", &GrenadeReport::screens, "It blocks sight.");
}

void describe(Fields<BattleReport>& fields) {
    fields.add("tick", &BattleReport::tick, "Now.");
    fields.add("fighters", &BattleReport::fighters, "With the dead.");
    fields.add("parties", &BattleReport::parties, "Those who share errands.");
    fields.add("contacts", &BattleReport::contacts, "What sides believe.");
    fields.add("lessons", &BattleReport::lessons, "What they have learnt.");
    fields.add("grenades", &BattleReport::grenades, "In flight or at work.");
    fields.add("landmarks", &BattleReport::landmarks, "The pack's.");
    fields.add("order", &BattleReport::order, "The latest since the world was made or loaded.");
}

void describe(Fields<CallReport>& fields) {
    fields.add("number", &CallReport::number, "From 1.");
    fields.add("tick", &CallReport::tick, "When.");
    fields.add("side", &CallReport::side, "On whose net.");
    fields.add("from", &CallReport::from, "Who spoke.");
    fields.add("team", &CallReport::team, "Theirs.");
    fields.add("manner", &CallReport::manner, "How.");
    fields.add("line", &CallReport::line, "The occasion.");
    fields.add("about", &CallReport::about, "Its blanks.");
    fields.add("text", &CallReport::text, "As it was said.");
}

void describe(Fields<RadioReport>& fields) {
    fields.add("calls", &RadioReport::calls, "Oldest first.");
}

void describe(Fields<ShotReport>& fields) {
    fields.add("number", &ShotReport::number, "From 1.");
    fields.add("tick", &ShotReport::tick, "When.");
    fields.add("by", &ShotReport::by, "Who fired.");
    fields.add("person", &ShotReport::person, "Their id.");
    fields.add("weapon", &ShotReport::weapon, "With what.");
    fields.add("from", &ShotReport::from, "The muzzle.");
    fields.add("to", &ShotReport::to, "Where it went.");
    fields.add("aimed_at", &ShotReport::aimed_at, "Whom.");
    fields.add("hit", &ShotReport::hit, "Whom, unless the game resolves shots.");
}

void describe(Fields<ShotsReport>& fields) {
    fields.add("shots", &ShotsReport::shots, "Oldest first.");
}

void describe(Fields<Sighting>& fields) {
    fields.add("name", &Sighting::name, "For `likeness`.");
    fields.add("description", &Sighting::description, "Its name and tags.");
    fields.add("position", &Sighting::position, "Its middle.");
}

void describe(Fields<SightsReport>& fields) {
    fields.add("sights", &SightsReport::sights, "What is in view.");
}

void describe(Fields<WhyReport>& fields) {
    fields.add("doing", &WhyReport::doing, "What won.");
    fields.add("options", &WhyReport::options, "Best first.");
}

} // namespace kith::squad
