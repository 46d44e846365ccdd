/// A table in any encoding and dialect, read both straight into rows and as a document.
#include "content/csv.hpp"

#include "content/bind.hpp"
#include "fuzz/target.hpp"

namespace kith::fuzz {
namespace {

enum class Mood : std::uint8_t { calm, very_cross };

constexpr std::array<std::string_view, 2> choices_of(Mood) {
    return {"calm", "very_cross"};
}

struct Row {
    Text name;
    std::optional<int> age;
    float walk_speed = 1;
    double rises = 7;
    std::uint64_t seed = 0;
    bool is_player = false;
    Mood mood = Mood::calm;
    Point at{};
    std::vector<std::string> traits;
    Table<Text> set;
    Table<float> goods;
};

void describe(Fields<Row>& fields) {
    fields.add("name", &Row::name, "").required();
    fields.add("age", &Row::age, "").range(0, 2000);
    fields.add("walk_speed", &Row::walk_speed, "").unit("m/s");
    fields.add("rises", &Row::rises, "").unit("hour of the day");
    fields.add("seed", &Row::seed, "");
    fields.add("player", &Row::is_player, "");
    fields.add("mood", &Row::mood, "");
    fields.add("at", &Row::at, "");
    fields.add("traits", &Row::traits, "");
    fields.add("set", &Row::set, "");
    fields.add("goods", &Row::goods, "").range(0, 100);
}

void feed_table(std::string_view input) {
    using Rows = std::vector<Row>;
    Diagnostics diagnostics;
    Rows rows;
    const bool is_whole = bind_csv(input, "people.csv", type_of<Rows>(), &rows, diagnostics);
    expect_readable(diagnostics);
    expect(is_whole || diagnostics.failed(), "a table that is not read to its end has a fault");
    if (diagnostics.failed())
        return;
    const std::string json = to_json(rows);
    expect_json(json);
    Rows again;
    bind_node(parse_csv(input, "people.csv", type_of<Row>(), diagnostics), again, "people", diagnostics);
    expect(!diagnostics.failed() && to_json(again) == json, "both ways of reading a table agree");
}

Strings table_seeds() {
    Strings seeds = holding(literals_in("tests/content", "csv"), "\n");
    seeds.emplace_back("name,rises,seed,at,goods.food\nAnn,6:30,18446744073709551615,1;2;3,50%\n");
    seeds.emplace_back("\xff\xfen\0a\0m\0e\0\n\0=\xd8\0\xde", 16);
    return seeds;
}

Strings table_words() {
    Strings words = joined({literals_in("src/content", "csv"), literals_in("src/content", "words")});
    add_names(type_of<Row>(), words);
    return words;
}

} // namespace

const Target csv_target{feed_table, table_seeds, table_words};

} // namespace kith::fuzz
