#include "squad/specs.hpp"

#include "world/view/module.hpp"

namespace kith::squad {
namespace {

constexpr double an_hour_s = 3600;
constexpr double longest_shot_m = 2000;

} // namespace

void describe(Fields<WeaponSpec>& fields) {
    using Spec = WeaponSpec;
    fields.add("ammunition", &Spec::ammunition, "The good that each shot spends.").required();
    fields.add("magazine", &Spec::magazine, "Shots between reloads.").range(1, 1e4);
    fields.add("reload", &Spec::reload_s, "How long that takes.").unit("s").range(0, an_hour_s);
    fields.add("rate", &Spec::shots_per_s, "Of aimed fire.").unit("per s").range(0.01, 10);
    fields.add("range", &Spec::range_m, "Nothing further is shot at.").unit("m").range(1, longest_shot_m);
    fields.add("accuracy", &Spec::accuracy, "The chance of a hit, before the judgement `aim`.").range(0, 1);
    fields.add("damage", &Spec::damage, "The health that a hit takes, on average.").range(0, 100);
    fields.add("suppresses", &Spec::suppresses, "What a near miss adds, of 1.").range(0, 1);
    fields.add("spread", &Spec::spread, "How far a miss strays for each metre.").range(0, 0.5);
    fields.add("heard", &Spec::heard_m, "From how far.").unit("m").range(0, longest_shot_m);
    fields.add("heard_quietly", &Spec::heard_quietly_m, "The same in stealth.")
        .unit("m")
        .range(0, longest_shot_m);
    fields.add("subdues", &Spec::subdues, "Whoever it hits gives up.");
}

void describe(Fields<GrenadeSpec>& fields) {
    using Spec = GrenadeSpec;
    fields.add("good", &Spec::good, "What a throw spends.").required();
    fields.add("fuse", &Spec::fuse_s, "From the throw to the burst.").unit("s").range(0, 60);
    fields.add("radius", &Spec::radius_m, "Of its effect.").unit("m").range(0.5, 100);
    fields.add("stuns", &Spec::stuns_s, "How long it stuns other sides in sight of it.")
        .unit("s")
        .range(0, an_hour_s);
    fields.add("screens", &Spec::screens_s, "How long it blocks sight.").unit("s").range(0, an_hour_s);
    fields.add("heard", &Spec::heard_m, "From how far.").unit("m").range(0, longest_shot_m);
}

void describe(Fields<FormationSpec>& fields) {
    fields
        .add("slots", &FormationSpec::slots, "To the right and to the rear, in spacings. They repeat behind.")
        .range(-20, 20)
        .required();
    fields.add("arc", &FormationSpec::arc_degrees, "What its sectors share out.")
        .unit("degrees")
        .range(10, 360);
}

void describe(Fields<DrillSpec>& fields) {
    using Spec = DrillSpec;
    fields.add("does", &Spec::does, "What they do, beside changing their stance.");
    fields
        .add("says", &Spec::says,
             "How it is acknowledged, with the blanks `target`, `named`, `direction` and `detail`.")
        .required();
    fields.add("target", &Spec::target, "Words to try when the order names nothing.");
    fields.add("throws", &Spec::throws, "A grenade.");
    fields.add("nearest", &Spec::is_for_nearest,
               "With no team named, it is for those stacked or else the nearest.");
    fields.add("one", &Spec::is_for_one, "One member does it, and the rest carry on.");
    fields.add("hurried", &Spec::is_hurried, "They run.");
    fields.add("distance", &Spec::distance_m, "How far they go when nothing says, or of a bound.")
        .unit("m")
        .range(1, 200);
    fields.add("lasts", &Spec::lasts_s, "Of suppressing fire, or of keeping down.")
        .unit("s")
        .range(0, an_hour_s);
    fields.add("heard", &Spec::heard_m, "From how far the door is.").unit("m").range(0, longest_shot_m);
    fields.add("fire", &Spec::fire, "When they shoot from now on. `wary` does not lift `hold` or `cease`.");
    fields.add("posture", &Spec::posture, "How they fight from now on.");
    fields.add("quiet", &Spec::is_quiet, "Whether they creep, whisper and muffle their shots from now on.");
    fields.add("non_lethal", &Spec::is_non_lethal, "Whether they challenge and subdue from now on.");
    fields.add("spacing", &Spec::spacing_m, "Of their formation from now on.").unit("m").range(0.7, 20);
}

void describe(Fields<SideSpec>& fields) {
    using Spec = SideSpec;
    fields.add("against", &Spec::against, "The sides that it fights. It is mutual.");
    fields.add("captive", &Spec::is_captive, "Its people keep down until a team frees them.");
    fields.add("radio", &Spec::has_radio, "What it says is logged.");
    fields.add("night_sight", &Spec::sees_in_dark, "Darkness does not hinder its people.");
    fields.add("armour", &Spec::armour, "The share of damage that is stopped.").range(0, 1);
    fields.add("fire", &Spec::fire, "When it shoots, until told otherwise.");
    fields.add("weapon", &Spec::weapon, "What each carries.");
    fields.add("less_lethal", &Spec::less_lethal, "What each draws when told not to kill.");
    fields.add("kit", &Spec::kit, "The goods that each is issued.").range(0, 1e6);
}

void describe(Fields<FighterSpec>& fields) {
    describe_fighter(fields);
}

void describe(Fields<LandmarkSpec>& fields) {
    using Spec = LandmarkSpec;
    fields.add("position", &Spec::position, "Its middle.")
        .unit("m")
        .range(-farthest_m, farthest_m)
        .required();
    fields.add("radius", &Spec::radius_m, "How far it is solid from there.").unit("m").range(0, 200);
    fields.add("tags", &Spec::tags,
               "Words for it. One with the name of a place or a door adds them to that.");
}

void describe(Fields<CombatSpec>& fields) {
    using Spec = CombatSpec;
    const auto seconds = [&](std::string_view name, float Spec::*member, std::string_view doc) {
        fields.add(name, member, doc).unit("s").range(0, an_hour_s);
    };
    const auto metres = [&](std::string_view name, float Spec::*member, std::string_view doc) {
        fields.add(name, member, doc).unit("m").range(0, longest_shot_m);
    };
    const auto speed = [&](std::string_view name, float Spec::*member, std::string_view doc) {
        fields.add(name, member, doc).unit("m/s").range(0.2, 10);
    };
    fields.where(&Spec::where);
    fields.add("resolved_by", &Spec::resolved_by,
               "Who says what a shot hits. The game says so with `wound`.");
    fields.add("health", &Spec::health, "The property, from 0 to 1, that wounds lower.");
    fields.add("medkit", &Spec::medkit, "The good that first aid spends.");
    fields.add("spent", &Spec::spent, "The sink that takes what is used up.");
    fields.add("fear", &Spec::fear, "The emotion that being shot at raises.");
    fields.add("formation", &Spec::formation, "That which teams begin in.");
    fields.add("down_at", &Spec::down_at, "The health at which someone falls.").range(0, 1);
    fields.add("bleeds", &Spec::bleeds_per_s, "The health that they then lose.").unit("per s").range(0, 1);
    fields.add("treated_to", &Spec::treated_to, "Their health after first aid.").range(0, 1);
    seconds("treat", &Spec::treat_s, "How long first aid takes.");
    seconds("arrest", &Spec::arrest_s, "How long it takes to tie someone, or to untie them.");
    seconds("unlock", &Spec::unlock_s, "How long it takes to defeat a lock.");
    fields.add("calms", &Spec::calms_per_s, "How fast suppression fades.").unit("per s").range(0.001, 10);
    fields.add("frightens", &Spec::frightens, "The fear of a near miss. A wound gives five times that.")
        .range(0, 1);
    fields.add("learns", &Spec::learns, "The share of what they lack that a hit or a cleared room teaches.")
        .range(0, 1);
    metres("sight", &Spec::sight_m, "How far they see, unless their weapon reaches further.");
    metres("challenge", &Spec::challenge_m, "From how near a foe is called on to give up.");
    metres("throw", &Spec::throw_m, "How far a grenade flies.");
    metres("steps_heard", &Spec::steps_heard_m, "From how far, out of stealth.");
    metres("aid", &Spec::aid_m, "How far they go to help or to arrest.");
    fields.add("leash", &Spec::leash_m, "How far from their station they seek cover.")
        .unit("m")
        .range(0, 100);
    fields.add("spacing", &Spec::spacing_m, "Of a formation, at first.").unit("m").range(0.7, 20);
    fields.add("cohesion", &Spec::cohesion_m, "How far one may lag before the rest slow.")
        .unit("m")
        .range(3, 100);
    metres("lesson", &Spec::lesson_m, "The detour that a wound at a door or in cover is worth avoiding.");
    speed("sneak", &Spec::sneak_m_s, "In stealth, or dragging someone.");
    speed("walk", &Spec::walk_m_s, "The usual speed.");
    speed("run", &Spec::run_m_s, "In a hurry.");
    seconds("fresh", &Spec::fresh_s, "How long an order outranks staying alive.");
    seconds("shares_after", &Spec::shares_after_s, "How long it takes to tell a side of a foe.");
    seconds("threatens", &Spec::threatens_s, "How long a foe who is out of sight is fought.");
    seconds("forgets", &Spec::forgets_s, "How long they are remembered.");
    seconds("stays_clear", &Spec::stays_clear_s,
            "A room that was cleared so long before an order is not cleared again.");
    seconds("asks", &Spec::asks_s, "How long a question waits for its answer.");
    fields.add("character", &Spec::character,
               "Each quality, from 0 to 1, as an expression over the personality.");
    fields.add("judgements", &Spec::judgements, "Expressions over a fighter and their foe.");
}

void describe(Fields<RadioSpec>& fields) {
    fields.add("manners", &RadioSpec::manners, "Conditions. The first that holds is the blank `manner`.");
    fields.add("lines", &RadioSpec::lines, "What is said, by occasion.");
    fields.add("repeats_after", &RadioSpec::repeats_after_s, "The least between two calls that are alike.")
        .unit("s")
        .range(0, an_hour_s);
}

void describe(Fields<ReferenceSpec>& fields) {
    using Spec = ReferenceSpec;
    fields.add("reach", &Spec::reach_m, "How far off a place or a door may be.")
        .unit("m")
        .range(1, longest_shot_m);
    fields.add("least_likeness", &Spec::least_likeness, "The embeddings' score that counts as a match.")
        .range(0, 1);
    fields.add("synonyms", &Spec::synonyms, "For a word, those that stand for it.");
    fields.add("filler", &Spec::filler, "Words that are passed over.");
    fields.add("links", &Spec::links, "Words after which the rest only says which one is meant.");
    fields.add("pointing", &Spec::pointing, "Words for what the speaker is looking at.");
    fields.add("speaker", &Spec::speaker, "Words for where the speaker stands.");
    fields.add("squad", &Spec::squad, "Words for those who are addressed.");
    fields.add("way_in", &Spec::way_in, "Words for the door by which they last came in.");
    fields.add("way_out", &Spec::way_out, "Words for the ground outside the building that they are in.");
    fields.add("onward", &Spec::onward,
               "Words that rule out the room that they are in, those that are clear, and open doors.");
    fields.add("ordinals", &Spec::ordinals, "Places in a row, from 1, or from -1 at its far end.")
        .range(-100, 100);
    fields.add("storeys", &Spec::storeys, "Words for a storey, from 0 on the ground.").range(0, 200);
    fields.add("storey", &Spec::storey,
               "The word that makes an ordinal a storey, the first being the ground.");
    fields.add("bearings", &Spec::bearings, "Clockwise from a party's front.")
        .unit("degrees")
        .range(-180, 180);
    fields.add("compass", &Spec::compass, "Clockwise from minus z.").unit("degrees").range(-180, 360);
    fields.add("door", &Spec::door, "Words for any door.");
    fields.add("room", &Spec::room, "For any room.");
    fields.add("building", &Spec::building, "For any other place.");
    fields.add("foe", &Spec::foe, "For anyone whom they fight.");
}

std::vector<Section> sections_of(SquadPack& pack) {
    return {
        Section::of("combat", pack.combat, "How fights go."),
        Section::of("weapons", pack.weapons, "What fighters shoot with."),
        Section::of("grenades", pack.grenades, "What they throw."),
        Section::of("formations", pack.formations, "The shapes that parties keep."),
        Section::of("drills", pack.drills, "What each intent of an order makes them do."),
        Section::of("radio", pack.radio, "What they say."),
        Section::of("references", pack.references, "The words by which an order names a place or a foe."),
        Section::of("sides", pack.sides, "Who fights whom. With none there is no combat."),
        Section::of("fighters", pack.fighters, "People who are added to the population, by name.").founding(),
        Section::of("landmarks", pack.landmarks, "Points and things that orders may name."),
    };
}

} // namespace kith::squad
