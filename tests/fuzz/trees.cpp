/// Trees in XML, and keys, machines and planners in YAML, parted by `---`. Each is compiled and run.
#include "content/bind.hpp"
#include "decide/behaviour/compiler.hpp"
#include "decide/behaviour/runner.hpp"
#include "fuzz/target.hpp"

#include <set>

namespace kith::fuzz {
namespace {

using behaviour::Index;
using behaviour::Op;
using behaviour::Status;

struct Patterns {
    Table<behaviour::KeySpec> keys;
    Table<behaviour::MachineSpec> machines;
    Table<behaviour::PlannerSpec> planners;
};

void describe(Fields<Patterns>& fields) {
    fields.add("keys", &Patterns::keys, "");
    fields.add("machines", &Patterns::machines, "");
    fields.add("planners", &Patterns::planners, "");
}

/// Its leaves end by chance.
class Dicer final : public behaviour::Host {
public:
    explicit Dicer(const behaviour::Program& program)
        : program_(program), values_(program.keys.symbols().size()) {
        for (const behaviour::Key& key : program.keys.all())
            values_[key.slot] = key.start;
        slots = values_;
        searches = &searches_;
    }

    void run() {
        constexpr int ticks = 12;
        std::vector<std::uint8_t> state(program_.state_bytes);
        for (; now < ticks; ++now)
            behaviour::Runner(program_, state, *this).tick();
        behaviour::Runner(program_, state, *this).halt();
        expect(entered_.empty(), "every leaf that is entered exits");
    }

    Status call(Index node, bool is_fresh) override {
        if (program_.nodes[node].op == Op::lasting_call) {
            expect(entered_.erase(node) == (is_fresh ? 0 : 1), "a leaf is entered once, and then goes on");
            if (random_.chance(0.5F))
                return entered_.insert(node), Status::running;
        }
        return random_.chance(0.7F) ? Status::success : Status::failure;
    }
    void halt(Index node) override { expect(entered_.erase(node) == 1, "only a running leaf is halted"); }
    void set_mark(Index /*node*/, std::uint16_t key, const behaviour::Argument* value) override {
        values_[program_.keys[key].slot] = value != nullptr ? 1 : 0;
    }

private:
    const behaviour::Program& program_;
    std::vector<float> values_;
    std::map<Index, std::unique_ptr<behaviour::Search>> searches_;
    std::set<Index> entered_;
    Random random_{1, 0, "leaves"};
};

/// Those of tests/behaviour, whose trees are the seeds.
std::vector<behaviour::NodeModel> leaf_models() {
    std::vector models(behaviour::standard_nodes().begin(), behaviour::standard_nodes().end());
    for (const std::string id : {"A", "B", "C", "D", "T"})
        models.push_back({.id = id,
                          .op = id == "T" ? Op::call : Op::lasting_call,
                          .ports = {{"does", behaviour::PortType::text, "", ""},
                                    {"at", behaviour::PortType::mark, "", "0;0;0"}}});
    return models;
}

behaviour::Keys keys_of(const Patterns& patterns, Diagnostics& diagnostics) {
    behaviour::Keys keys;
    keys.declare({"n"}, {}, diagnostics);
    keys.declare({"m"}, {}, diagnostics);
    keys.declare({"on"}, {behaviour::KeyType::truth}, diagnostics);
    keys.declare({"mood"}, {behaviour::KeyType::choice, {"calm", "wary", "angry"}}, diagnostics);
    for (const auto& [name, spec] : patterns.keys)
        keys.declare(name, spec, diagnostics);
    return keys;
}

void feed_trees(std::string_view input) {
    constexpr std::size_t most_runs = 3;
    Diagnostics diagnostics;
    Patterns patterns;
    std::vector<Attachment> files;
    Strings runs;
    for (const std::string& part : split(input, "\n---\n")) {
        if (part.find("<root") != std::string::npos)
            behaviour::includes_of(files.emplace_back(Attachment{{"trees.xml"}, part}));
        else if (part.starts_with('<'))
            runs.push_back(part);
        else
            bind_node(parse_yaml(part, "pack.yaml", diagnostics), patterns, "the pack", diagnostics);
    }
    static behaviour::Library library{leaf_models()};
    library.forest = behaviour::read_forest(files, diagnostics);
    library.machines = &patterns.machines;
    library.planners = &patterns.planners;
    behaviour::check(library, diagnostics);
    for (const std::string_view name : library.behaviours())
        runs.emplace_back(name);
    runs.resize(std::min(runs.size(), most_runs));
    for (const std::string& does : runs) {
        const behaviour::Program program =
            compile({does}, keys_of(patterns, diagnostics), library, diagnostics);
        if (!diagnostics.failed())
            Dicer(program).run();
    }
    expect_readable(diagnostics);
}

Strings tree_seeds() {
    const Strings literals = literals_in("tests/behaviour", ".cpp");
    Strings seeds = joined({files_in("packs", ".xml"), files_in("examples", ".xml"), holding(literals, "/>"),
                            holding(literals, ": {")});
    for (const std::string& nodes : holding(literals, "</"))
        seeds.push_back("<SubTree ID='Sub' p='{n}'/>\n---\n<root BTCPP_format='4'><BehaviorTree ID='Sub'>" +
                        nodes + "</BehaviorTree></root>");
    return seeds;
}

Strings tree_words() {
    Strings words = literals_in("src/decide/behaviour", ".cpp");
    for (const behaviour::NodeModel& model : leaf_models()) {
        words.insert(words.end(), {'<' + model.id + "/>", "</" + model.id + '>'});
        for (const behaviour::Port& port : model.ports)
            words.push_back(' ' + port.name + "='1'");
    }
    return joined({words, {"{n}", "{on}", "-1", "1e38", "4294967296", "\n---\n"}});
}

} // namespace

const Target trees_target{feed_trees, tree_seeds, tree_words};

} // namespace kith::fuzz
