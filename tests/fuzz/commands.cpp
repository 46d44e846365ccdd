/// Commands, one to a line, sent to a running town. A line that is no object is the path of a query.
#include "content/bind.hpp"
#include "content/words.hpp"
#include "fuzz/lived_town.hpp"

#include <fmt/format.h>

#include <map>

namespace kith::fuzz {
namespace {

/// A reload names files, and has a target of its own. The others ask for as much work as they say.
bool is_passed_over(std::string_view line) {
    Diagnostics ignored;
    const Node command = parse_json(line, "command", ignored);
    const auto text_at = [&](std::string_view key) {
        return command.find(key) != nullptr ? command.find(key)->scalar : "";
    };
    const std::string name = text_at("command");
    const auto is_over = [&](std::string_view key, double most) {
        return !text_at(key).empty() && !(read_number(text_at(key)) <= most);
    };
    return name == "reload_pack" || ((name == "skip" || name == "catch_up") && is_over("hours", 30)) ||
           (name == "set_clock" && is_over("to_day", 2));
}

void send(Simulation& simulation, const std::string& line) {
    const std::uint64_t before = simulation.hash();
    const bool is_command = line.starts_with('{');
    const Reply reply = is_command ? simulation.command(line) : simulation.query(line);
    if (reply.outcome == Outcome::done)
        expect_json(reply.text);
    expect(!reply.text.empty(), "a refusal says why");
    if (is_command && reply.outcome == Outcome::done)
        simulation.step(3);
    else
        expect(simulation.hash() == before, "a query or a refusal changes nothing: " + line);
}

void feed_commands(std::string_view input) {
    LivedTown& town = LivedTown::get();
    in_a_copy([&] {
        Simulation& simulation = *town.simulation;
        const std::uint64_t before = simulation.hash();
        for (const std::string& line : split(input, "\n"))
            if (!line.empty() && !is_passed_over(line))
                send(simulation, line);
        if (simulation.hash() == before)
            return;
        simulation.step(12);
        expect(simulation.world().ledger.is_balanced(), "the ledger balances");
        Diagnostics diagnostics;
        const Assembly* loaded = town.load(encode_save(simulation.snapshot(SaveKind::state)), diagnostics);
        expect(loaded != nullptr, "the world can be saved and loaded: " + diagnostics.error_lines());
        expect(loaded->hash() == simulation.hash(), "it loads as it was saved");
    });
}

/// Makes up lines from the descriptions of fields: mostly one that the town took, with a value at its limit.
class Inventor {
public:
    Inventor() {
        Diagnostics ignored;
        for (const std::string& line : LivedTown::get().story) {
            const Node& command = story_.emplace_back(parse_json(line, "story", ignored));
            for (std::size_t i = 1; i < command.keys.size(); ++i)
                if (command.items[i].shape == Node::Shape::scalar)
                    words_[command.keys[i].text].push_back(command.items[i].scalar);
        }
    }

    std::string line(Random& random) {
        const Simulation& simulation = *LivedTown::get().simulation;
        if (random.chance(0.15F))
            return path(pick(simulation.query_paths(), random).path, random);
        const Node* example = random.chance(0.7F) ? &pick(story_, random) : nullptr;
        const CommandType& type = example != nullptr ? *simulation.command_type(example->items[0].scalar)
                                                     : pick(simulation.command_types(), random);
        const std::string fields = record(*type.type, example, random);
        return fmt::format(R"({{"command":"{}"{}{}}})", type.name, fields.empty() ? "" : ",", fields);
    }

private:
    std::string word(std::string_view key, Random& random) {
        static const Strings odd{"", "0", "1", "11", "-1", "4294967295", "1e9", "0,0,1e9,1e9", "{x}", "É"};
        const auto known = words_.find(key);
        return pick(known != words_.end() && random.chance(0.85F) ? known->second : odd, random);
    }

    std::string path(std::string_view pattern, Random& random) {
        Strings parts = split(pattern, "/");
        for (std::string& part : parts)
            if (part.starts_with('{'))
                part = word(part.substr(1, part.size() - 2), random);
        return fmt::format("{}", fmt::join(parts, "/"));
    }

    static std::string written(const Node& node) {
        Strings items;
        for (std::size_t i = 0; i < node.items.size(); ++i)
            items.push_back((node.is_map() ? to_json(node.keys[i].text) + ':' : "") + written(node.items[i]));
        return node.shape == Node::Shape::scalar ? to_json(node.scalar)
               : node.is_map()                   ? fmt::format("{{{}}}", fmt::join(items, ","))
                                                 : fmt::format("[{}]", fmt::join(items, ","));
    }

    std::string record(const Type& type, const Node* example, Random& random) {
        Strings members;
        for (const Field& field : type.fields) {
            const Node* given = example != nullptr ? example->find(field.name) : nullptr;
            const bool is_drawn = example != nullptr ? random.below(type.fields.size() + 1) == 0
                                                     : field.is_required || random.chance(0.3F);
            if (is_drawn || given != nullptr)
                members.push_back(
                    fmt::format(R"("{}":{})", field.name,
                                is_drawn ? value(field.type(), field, random) : written(*given)));
        }
        return fmt::format("{}", fmt::join(members, ","));
    }

    static std::string number(const Field& field, bool is_whole, Random& random) {
        const std::array reals{0.0, 0.0, 1e-30, 0.5, 1.0, -7.0, 30.0, 1e5, 3e38, -3e38};
        const std::array wholes{0.0, 1.0, 2.0, 3.0, 9.0, -1.0, 65535.0, 2147483647.0, 4294967295.0, 9e18};
        const double drawn = std::clamp(pick(is_whole ? wholes : reals, random), field.low, field.high);
        return is_whole ? fmt::format("{:.0f}", drawn) : fmt::format("{}", drawn);
    }

    std::string value(const Type& type, const Field& field, Random& random) {
        switch (type.kind) {
        case Kind::boolean: return random.chance(0.5F) ? "true" : "false";
        case Kind::integer:
        case Kind::id:
        case Kind::real: return number(field, type.kind != Kind::real, random);
        case Kind::string:
        case Kind::text: return to_json(word(field.name, random));
        case Kind::choice: return to_json(std::string(pick(type.choices, random)));
        case Kind::record: return '{' + record(type, nullptr, random) + '}';
        case Kind::optional: return value(type.element(), field, random);
        case Kind::table: {
            static const Strings keys{"food", "timber", "coin", "bravery", "caution", "fear", "law"};
            return fmt::format(R"({{"{}":{}}})", pick(keys, random), value(type.element(), field, random));
        }
        case Kind::list: break;
        }
        Strings items(type.fixed_count > 0 ? type.fixed_count : random.below(5));
        for (std::string& item : items)
            item = value(type.element(), field, random);
        return fmt::format("[{}]", fmt::join(items, ","));
    }

    std::vector<Node> story_;
    std::map<std::string, Strings, std::less<>> words_; ///< By the name of the field that took them.
};

Strings command_words() {
    Strings words{"null", "1e9", "-1", R"("key":"k",)"};
    for (const CommandType& type : LivedTown::get().simulation->command_types())
        add_names(*type.type, words);
    return words;
}

} // namespace

const Target commands_target{feed_commands, [] { return LivedTown::get().story; }, command_words,
                             [](Random& random) {
                                 static Inventor inventor;
                                 std::string lines = inventor.line(random);
                                 while (random.chance(0.85F))
                                     lines += '\n' + inventor.line(random);
                                 return lines;
                             }};

} // namespace kith::fuzz
