/// A game with scripted models, in which the player Pat stands by person 0.
#pragma once

#include "api/game.hpp"

#include <kith/models.hpp>
#include <nlohmann/json.hpp>

namespace kith::test {

using Json = nlohmann::json;

inline Json scripted(Json script = Json::object()) {
    script["backend"] = "scripted";
    return script;
}

inline Json saying(const std::string& speech) {
    return scripted({{"pieces", {Json{{"speech", speech}}.dump()}}});
}

struct Modelled : Game {
    void SetUp() override { found(""); }

    void found(const std::string& more) {
        const std::string yaml = "extends: base\nclock: {start: '9:00'}\ntiers: {pin: 1}\n" + more;
        const kith_file file{"mine/pack.yaml", yaml.data(), yaml.size()};
        def.pack = "mine";
        def.files = &file;
        def.file_count = 1;
        world = create();
        send({{"command", "join"}, {"name", "Pat"}, {"position", ask("people/0")["position"]}});
    }

    Expected<Models> try_attach(const Json& settings, bool is_manual = true) {
        const std::string text = settings.dump();
        kith_models_def how = kith_default_models_def();
        how.settings = text.c_str();
        how.plugins_folder = KITH_TEST_PLUGINS;
        how.is_manual = is_manual;
        how.user = this;
        how.log = [](kith_log_level, const char* said, void* self) {
            (static_cast<Modelled*>(self)->warnings += said) += '\n';
        };
        how.on_line = [](const char* json, void* self) {
            Modelled& game = *static_cast<Modelled*>(self);
            game.changes.push_back(Json::parse(json));
            if (game.destroys_world)
                game.warnings += Result(kith_destroy_world(game.world.get())).message();
        };
        how.vetoes = [](const char* sentence, const char*, void*) {
            return std::string_view(sentence).find("Blast") != std::string_view::npos;
        };
        return Models::attach(world, how);
    }
    void attach(const Json& settings, bool is_manual = true) {
        models = Models();
        models = try_attach(settings, is_manual).or_throw();
    }

    Json ask(const std::string& path) const { return Json::parse(world.query(path).or_throw()); }
    Json send(const Json& command) { return Json::parse(world.command(command.dump()).or_throw()); }
    void settle() { ASSERT_EQ(models.serve(60).or_throw(), ""); }
    void pass(int seconds, double most_wait_s = 60) {
        for (int i = 0; i < seconds; ++i) {
            world.step(KITH_TICKS_PER_SECOND).or_throw();
            models.serve(most_wait_s).or_throw();
        }
    }

    /// Gives the path of the line.
    std::string begin(const std::string& text) {
        return "models/lines/" +
               send({{"command", "converse"}, {"speaker", "Pat"}, {"hearer", 0}, {"text", text}})["line"]
                   .dump();
    }
    Json converse(const std::string& text) {
        const std::string path = begin(text);
        while (!ask(path)["done"])
            models.serve(0.01).or_throw();
        models.serve().or_throw();
        return ask(path);
    }

    bool destroys_world = false;
    std::string warnings;
    std::vector<Json> changes;
    World world;
    Models models;
};

} // namespace kith::test
