/// The keys of deeds, goals, happenings and groups.
#include "society/charter/specs.hpp"

namespace kith::society {
namespace {

constexpr double most_days_written = 1e5;

template <class Spec>
void describe_prompt(Fields<Spec>& fields) {
    fields.add("per_year", &PromptSpec::per_year,
               "An expression: how often it comes up, at most once a day. The rest is read only then.");
    fields.add("remembers", &PromptSpec::remembers,
               "Kinds of fact, one of which they must believe and have not yet acted on.");
    fields.add("within", &PromptSpec::within_days, "How lately they must have learned it.")
        .unit("days")
        .range(0, most_days_written);
    fields.add("about", &PromptSpec::about,
               "Who is tried as `other`. `doer` is of what is remembered, and `foe` is the group's.");
    fields.add("when", &PromptSpec::when, "An expression that must hold.");
    fields.add("rest", &PromptSpec::rest_days, "How long before it can come up again.")
        .unit("days")
        .range(0, most_days_written);
}

template <class Spec>
void describe_payment(Fields<Spec>& fields) {
    fields.add("good", &PaymentSpec::good, "By default, money.");
    fields.add("amount", &PaymentSpec::amount, "An expression. Whoever has less pays what they have.")
        .required();
    fields
        .add("from", &PaymentSpec::from,
             "`me`, `other`, a source, or the sink of the treasury or the market.")
        .required();
    fields.add("to", &PaymentSpec::to, "`me`, `other`, `landlord`, `firm`, or a sink.").required();
    fields.add("at", &PaymentSpec::at,
               "For `firm`: the kinds of place, one of which near their home is paid.");
}

} // namespace

void describe(Fields<PaymentSpec>& fields) {
    describe_payment(fields);
}

void describe(Fields<DueSpec>& fields) {
    fields.add("when", &DueSpec::when, "An expression that must hold.");
    describe_payment(fields);
}

void describe(Fields<DeedSpec>& fields) {
    fields.add("who", &DeedSpec::who, "Who is `me` for this deed. With `other` the two change places.");
    fields.add("when", &DeedSpec::when, "An expression that must hold.");
    fields.add("chance", &DeedSpec::chance, "An expression from 0 to 1. By default 1.");
    fields.add("do", &DeedSpec::verb,
               "What changes in their life. If it cannot be done, neither is the rest of the deed.");
    fields.add("amount", &DeedSpec::amount,
               "An expression: the days of `confine`, or the money of `buy_home` and `open_business`.");
    fields.add("action", &DeedSpec::action, "Of `confine`: what they do meanwhile.");
    fields.add("at", &DeedSpec::at, "Kinds of place, where the fact happens or they are confined.");
    fields.add("of", &DeedSpec::of, "Of `accuse`: the fact that they come to believe `other` did.");
    fields.add("pay", &DeedSpec::pay, "A payment. Its amount is the fact's `detail`.");
    fields.add("set", &DeedSpec::set,
               "Expressions, by property, `story.` variable, `policy.` or `life.reputation`.");
    fields.add("add", &DeedSpec::add, "Likewise; and hours of practice, by `skill.`.");
    fields.add("regard", &DeedSpec::regard, "Expressions: what is added to their regard for `other`.");
    fields.add("fact", &DeedSpec::fact, "It is recorded with `me` as its subject and `other` as its actor.");
    fields.add("alone", &DeedSpec::is_alone,
               "The fact has no actor, and whoever is to `leave` takes no family.");
    fields.add("seen", &DeedSpec::seen,
               "An expression: the chance that each who is there and awake, but has no body, sees it.");
    fields.add("traces", &DeedSpec::traces, "An expression: the chance that a crime leaves evidence.");
    fields.add("tells", &DeedSpec::tells, "Whom word of the fact, or of the accusation, reaches at once.");
}

void describe(Fields<StepSpec>& fields) {
    fields.add("text", &StepSpec::text, "The step in words.").required();
    fields.add("when", &StepSpec::when, "An expression. They wait until it holds.");
    fields.add("action", &StepSpec::action,
               "One with `at: appointment`. Without it the step takes only time.");
    fields.add("where", &StepSpec::venue,
               "Where it is done. `among` is a place of the kinds in `at`, or else their home.");
    fields.add("at", &StepSpec::at, "Kinds of place.");
    fields.add("hour", &StepSpec::hour, "When it begins.").unit("hours").range(0, 24);
    fields.add("hours", &StepSpec::hours, "How long it takes.").unit("hours").range(0.25, 24 * 365);
    fields.add("times", &StepSpec::times, "How often it is done.").range(1, 1000);
    fields.add("every", &StepSpec::every_days, "The wait after each time.")
        .unit("days")
        .range(0, most_days_written);
    fields.add("together", &StepSpec::is_together, "`other` comes too.");
    fields.add("finds_them", &StepSpec::finds_them, "It counts only if `other` is there.");
    fields.add("does", &StepSpec::does, "Deeds, each time that it is done.");
}

void describe(Fields<GoalSpec>& fields) {
    fields.add("text", &GoalSpec::text, "The goal in words, such as \"to rob {other}\".").required();
    describe_prompt(fields);
    fields.add("fact", &GoalSpec::fact, "Recorded when it is taken up.");
    fields.add("group", &GoalSpec::group,
               "It comes only to the leader of such a group, and all of them take its steps.");
    fields.add("priority", &GoalSpec::priority, "Someone has one goal, which gives way to a higher.")
        .range(0, 100);
    fields.add("patience", &GoalSpec::patience_days, "After this long it is given up.")
        .unit("days")
        .range(1, most_days_written);
    fields.add("gives_up", &GoalSpec::gives_up, "An expression, read daily.");
    fields.add("steps", &GoalSpec::steps, "In order.");
    fields.add("succeeds", &GoalSpec::succeeds,
               "An expression: the chance, once the last step is done. By default 1.");
    fields.add("consents", &GoalSpec::consents,
               "An expression of the other's, which must be above 0 as well.");
    fields.add("success", &GoalSpec::success,
               "Deeds. If one that is certain cannot be done, the goal fails.");
    fields.add("failure", &GoalSpec::failure, "Deeds.");
    fields.add("given_up", &GoalSpec::given_up, "Deeds.");
}

void describe(Fields<HappeningSpec>& fields) {
    fields.add("town", &HappeningSpec::is_of_town, "It befalls the town, and there is no `me`.");
    describe_prompt(fields);
    fields.add("does", &HappeningSpec::does,
               "Deeds. If one that is certain cannot be done, nothing happens.");
}

void describe(Fields<GroupSpec>& fields) {
    fields.add("text", &GroupSpec::text, "The group in words, such as \"a gang\".").required();
    describe_prompt(fields);
    fields.add("fact", &GroupSpec::fact, "Recorded when it forms.");
    fields.add("size", &GroupSpec::size, "The fewest and the most, with whoever proposes it.")
        .range(2, largest_group);
    fields.add("neighbours", &GroupSpec::asks_neighbours,
               "They ask these too, besides family and acquaintances.");
    fields.add("skills", &GroupSpec::skills, "Those that `group.gain` and `group.skill` go by.");
    fields
        .add("accepts", &GroupSpec::accepts,
             "An expression of each who is asked, with the proposer as `other`. Above 0 is yes.")
        .required();
    fields.add("wavers", &GroupSpec::wavers, "An adviser may turn an answer that is nearer to 0 than this.")
        .range(0, 1e6);
    fields.add("stays", &GroupSpec::stays, "The same, read daily of every member. By default they do.");
}

} // namespace kith::society
