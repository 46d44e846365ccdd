#include "agents/reports.hpp"
#include "content/clauses.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

namespace kith::agents {

using namespace behaviour;

namespace {

struct NodeReport {
    std::string kind;
    std::string label;
    std::optional<Index> parent;
    Status status = Status::idle;
    Status last = Status::idle;
    std::string file;
    int line = 0;
};

void describe(Fields<NodeReport>& fields) {
    fields.add("kind", &NodeReport::kind, "Its ID, or Tree, Machine, State, GOAP, HTN or Step.");
    fields.add("label", &NodeReport::label, "Its name, or else its ports.");
    fields.add("parent", &NodeReport::parent, "By its place in this list.");
    fields.add("status", &NodeReport::status, "Now.");
    fields.add("last", &NodeReport::last, "When it was last ticked.");
    fields.add("file", &NodeReport::file, "Where it is written.");
    fields.add("line", &NodeReport::line, "Within that.");
}

struct PlanReport {
    Index node = 0;
    std::string name;
    std::string goal;
    bool is_running = false;
    std::vector<std::string> steps;
    std::uint32_t done = 0;
    std::uint32_t searched = 0;
    std::uint32_t failures = 0;
    std::string why;
};

void describe(Fields<PlanReport>& fields) {
    fields.add("node", &PlanReport::node, "The planner's.");
    fields.add("name", &PlanReport::name, "Its name.");
    fields.add("goal", &PlanReport::goal, "Its goal, or its task.");
    fields.add("running", &PlanReport::is_running, "Otherwise this is how it last ended.");
    fields.add("steps", &PlanReport::steps, "The plan.");
    fields.add("done", &PlanReport::done, "How many of them.");
    fields.add("searched", &PlanReport::searched, "The nodes that its search looked at.");
    fields.add("failures", &PlanReport::failures, "The plans that have failed in this run.");
    fields.add("why", &PlanReport::why, "What has gone wrong, in words.");
}

struct PointReport {
    Point position{};
    float score = 0;
    std::string refused_by;
};

void describe(Fields<PointReport>& fields) {
    fields.add("position", &PointReport::position, "Where it is.").unit("m");
    fields.add("score", &PointReport::score, "The sum of its tests' curves.");
    fields.add("refused_by", &PointReport::refused_by, "The test that it failed, if any.");
}

struct SurveyReport {
    std::string name;
    Tick tick = 0;
    std::vector<PointReport> points;
};

void describe(Fields<SurveyReport>& fields) {
    fields.add("name", &SurveyReport::name, "The query's.");
    fields.add("tick", &SurveyReport::tick, "When it ran.");
    fields.add("points", &SurveyReport::points, "Best first.");
}

struct BehaviourReport {
    std::optional<std::string> kind;
    bool is_awake = false;
    std::optional<std::string> team;
    std::vector<std::string> path;
    std::vector<NodeReport> nodes;
    std::vector<PlanReport> plans;
    Table<KeyReport> keys;
    std::optional<SurveyReport> survey;
};

void describe(Fields<BehaviourReport>& fields) {
    fields.add("class", &BehaviourReport::kind, "Null for someone who is no agent now.");
    fields.add("awake", &BehaviourReport::is_awake,
               "Whether it is running, which it is while they are steered.");
    fields.add("team", &BehaviourReport::team, "Within the class's group.");
    fields.add("path", &BehaviourReport::path, "The running nodes that have names, and the running leaves.");
    fields.add("nodes", &BehaviourReport::nodes, "All of them, each before its children.");
    fields.add("plans", &BehaviourReport::plans, "Of each planner that has run.");
    fields.add("keys", &BehaviourReport::keys, "The blackboard, with the team's.");
    fields.add("query", &BehaviourReport::survey,
               "Its last spatial query, if that is among the world's latest.");
}

std::string why_impossible(const Planner& planner, const Program& program, std::span<const float> frozen) {
    const Domain& domain = planner.domain;
    std::vector<std::string> unmet;
    for (const Clause& clause :
         domain.task ? std::vector<Clause>() : clauses_of(planner.goal, program.keys.symbols()))
        if (!clause.holds(frozen))
            unmet.push_back(clause.text());
    std::vector<std::string_view> shut;
    for (const Step& step : domain.steps) {
        const auto fails = [&](const Expression& when) { return when.evaluate(frozen) == 0; };
        if (fails(step.when) ||
            (!step.methods.empty() && std::ranges::all_of(step.methods, fails, &Method::when)))
            shut.emplace_back(step.name);
    }
    return (domain.task
                ? fmt::format("no methods break '{}' down in {} steps or fewer", planner.goal, domain.longest)
                : fmt::format("no {} steps or fewer bring about {}", domain.longest,
                              fmt::join(unmet, " and "))) +
           (shut.empty() ? "" : fmt::format("; the conditions of {} did not hold", fmt::join(shut, ", ")));
}

PlanReport report_plan(const Program& program, Index node, std::span<const std::uint8_t> state) {
    const Planner& planner = program.planners[program.nodes[node].detail];
    const Domain& domain = planner.domain;
    const std::span<const std::uint8_t> bytes = state.subspan(program.nodes[node].memory);
    PlanMemory memory;
    std::memcpy(&memory, bytes.data(), sizeof memory);
    const auto name_of = [&](std::size_t step) {
        return step < domain.steps.size() ? domain.steps[step].name : "";
    };
    PlanReport report{node,         program.notes[node].label,
                      planner.goal, status_in(state[node]) == Status::running,
                      {},           memory.done,
                      memory.spent, memory.failures};
    for (const std::uint8_t step :
         bytes.subspan(sizeof memory, std::min<std::size_t>(memory.length, domain.longest)))
        report.steps.push_back(name_of(step));
    std::vector<float> frozen(program.keys.symbols().size());
    for (std::size_t i = 0; i < domain.read.size(); ++i)
        std::memcpy(&frozen[domain.read[i]], &bytes[sizeof memory + domain.longest + i * sizeof(float)],
                    sizeof(float));
    using enum PlanMemory::Trouble;
    if (memory.trouble == impossible)
        report.why = why_impossible(planner, program, frozen);
    else if (memory.trouble == out_of_budget)
        report.why = fmt::format(
            "the search gave up after {} nodes; raise the planner's 'nodes', or simplify it", memory.spent);
    else if (memory.trouble == step_failed)
        report.why = memory.failed_step == 0
                         ? "the last plan ended without reaching the goal"
                         : fmt::format("the step '{}' failed", name_of(memory.failed_step - 1));
    return report;
}

void report_nodes(const Program& program, std::span<const std::uint8_t> state, BehaviourReport& report) {
    for (Index node = 0; node != program.nodes.size(); ++node) {
        const NodeNotes& notes = program.notes[node];
        const Status status = status_in(state[node]);
        report.nodes.push_back({notes.kind, notes.label,
                                node > 0 ? std::optional(notes.parent) : std::nullopt, status,
                                last_status_in(state[node]), notes.where.file, notes.where.line});
        if (status == Status::running &&
            (notes.model == nullptr || notes.model->category == Category::action))
            report.path.push_back(notes.model == nullptr
                                      ? notes.label
                                      : notes.kind + (notes.label.empty() ? "" : " ") + notes.label);
        if (program.nodes[node].op == Op::planner && last_status_in(state[node]) != Status::idle)
            report.plans.push_back(report_plan(program, node, state));
    }
}

} // namespace

Reply report_behaviour(Agency& agency, PersonId who) {
    const World& world = agency.world;
    const Member member = find_member(agency, who);
    if (!member)
        return Reply::of(BehaviourReport());
    const ClassRule& rule = *member.rule;
    BehaviourReport report{rule.name.text, member.is_awake};
    report_nodes(rule.program, member.agent->nodes, report);
    report_keys(world, rule.program.keys, rule.own, member.agent->board, report.keys);
    if (member.team != nullptr) {
        report.team = member.team->name;
        report_keys(world, rule.program.keys, rule.shared, member.team->board, report.keys);
    }
    if (const auto survey = std::ranges::find(agency.surveys, world.people.handle_of(who), &Survey::person);
        survey != agency.surveys.end()) {
        report.survey = {survey->query, survey->tick};
        for (const Candidate& point : survey->points)
            report.survey->points.push_back({point.position, point.score, point.refused_by});
    }
    return Reply::of(std::move(report));
}

} // namespace kith::agents
