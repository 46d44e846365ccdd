/// The inspector as a game attaches it, with a thread in the browser's place.
#include "api/game.hpp"

#include <httplib.h>
#include <kith/inspector.hpp>

#include <future>

namespace kith::test {
namespace {

using namespace std::chrono_literals;

struct Inspected : Game {
    Inspected() { how.port = KITH_ANY_PORT; }

    Inspector attach() {
        Expected<Inspector> attached = Inspector::attach(world, how);
        port = std::stoi(field(attached.json(), "port"));
        return std::move(attached).or_throw();
    }

    /// The status and the body. With no body it is a GET.
    std::future<std::string> send(const std::string& path, const std::string& body = "") const {
        return std::async(std::launch::async, [=, this] {
            httplib::Client client("127.0.0.1", port);
            client.set_read_timeout(60s);
            const char* type = path == "/api/load" ? "application/octet-stream" : "application/json";
            const httplib::Result result = body.empty() ? client.Get(path) : client.Post(path, body, type);
            return result ? std::to_string(result->status) + ' ' + result->body : "no answer";
        });
    }

    /// As a game that is waiting in a menu.
    std::string visit(const std::string& path, const std::string& body = "") {
        std::future<std::string> answer = send(path, body);
        while (answer.wait_for(1ms) != std::future_status::ready)
            world.step(0).or_throw();
        return answer.get();
    }

    std::string tick() const { return field(world.query("clock").or_throw(), "tick"); }

    World world = watched();
    kith_inspector_def how = kith_default_inspector_def();
    int port = 0;
};

TEST_F(Inspected, ByOneCallUntilTheWorldIsDestroyed) {
    const std::string json = Result(kith_attach_inspector(world.get(), &how, nullptr)).or_throw();
    port = std::stoi(field(json, "port"));
    EXPECT_TRUE(says(json, "http://127.0.0.1:"));
    EXPECT_TRUE(says(visit("/"), "200 <!doctype html>"));
    EXPECT_TRUE(says(visit("/api/query/people/0/why"), R"("options":[)"));
    EXPECT_TRUE(says(visit("/api/query/people/nobody"), "404 "));

    std::future<std::string> waiting = send("/api/query/clock");
    EXPECT_EQ(waiting.wait_for(300ms), std::future_status::timeout);
    world = World();
    EXPECT_FALSE(says(waiting.get(), "200 "));
    EXPECT_EQ(send("/").get(), "no answer");
}

TEST_F(Inspected, ByManyBrowsersAtOnceKeepsItsHash) {
    World plain = watched();
    const Inspector inspector = attach();
    std::vector<std::future<std::string>> answers;
    for (int i = 0; i < 4; ++i) {
        answers.push_back(
            send("/api/ask", R"({"paths":["view/-99,-99,99,99","people/1/why","census","nonsense"]})"));
        answers.push_back(send("/api/draw", R"({"layers":1023,"bounds":[[-99,-9,-99],[99,9,99]]})"));
    }
    answers.push_back(send("/api/command", R"({"command":"watch","person":2})"));
    answers.push_back(send("/api/save"));
    for (std::future<std::string>& answer : answers) {
        while (answer.wait_for(1ms) != std::future_status::ready)
            for (World* either : {&world, &plain})
                either->step(3).or_throw();
        EXPECT_TRUE(answer.get().starts_with("200 "));
    }
    EXPECT_EQ(hash_of(world), hash_of(plain));
}

TEST_F(Inspected, IsPausedSteppedSavedAndLoadedFromThePage) {
    std::int64_t stepped_by_game = 0;
    how.step_user = &stepped_by_game;
    how.step = [](kith_world* own, std::int64_t ticks, void* total) {
        *static_cast<std::int64_t*>(total) += ticks;
        Result(kith_step(own, ticks)).or_throw();
    };
    const Inspector inspector = attach();
    const std::string before = hash_of(world);
    const std::string save = visit("/api/save").substr(4);
    visit("/api/pace", R"({"paused":true,"scale":4})");
    EXPECT_EQ(world.step_seconds(0.1)->ticks, 0);
    visit("/api/step", R"({"ticks":7})");
    EXPECT_EQ(tick(), "67");
    visit("/api/skip", R"({"hours":1})");
    for (int frame = 0; frame < 1000; ++frame)
        world.step(0).or_throw();
    EXPECT_EQ(stepped_by_game, 7 + 21'600);
    EXPECT_TRUE(says(visit("/api/load", "not a save"), R"({"error":)"));
    EXPECT_TRUE(says(visit("/api/load", save), R"({"ok":)"));
    EXPECT_EQ(hash_of(world), before);
}

TEST_F(Inspected, AsReadOnlyCannotBeChanged) {
    how.is_read_only = true;
    const Inspector inspector = attach();
    const std::string before = hash_of(world);
    for (const auto& [path, body] : std::initializer_list<std::pair<const char*, const char*>>{
             {"/api/command", R"({"command":"take","person":0})"},
             {"/api/command", R"({"command":"watch","command":"take","person":0})"},
             {"/api/pace", R"({"paused":true,"scale":1})"},
             {"/api/step", R"({"ticks":1})"},
             {"/api/skip", R"({"hours":1})"},
             {"/api/reload", "{}"},
             {"/api/load", "x"}})
        EXPECT_TRUE(says(visit(path, body), "403 the inspector is read-only")) << path;
    EXPECT_TRUE(says(visit("/api/command", R"({"command":"watch","person":0})"), R"({"ok":)"));
    EXPECT_EQ(hash_of(world), before);
}

TEST_F(Inspected, ByHandIsAnsweredOnlyWhenTheGameSays) {
    how.is_manual = true;
    how.step = [](kith_world* own, std::int64_t ticks, void*) {
        EXPECT_TRUE(fails(kith_destroy_world(own), KITH_OUT_OF_ORDER, "another call"));
        Result(kith_step(own, ticks)).or_throw();
    };
    Inspector inspector = attach();
    std::future<std::string> answer = send("/api/step", R"({"ticks":1})");
    for (int frame = 0; frame < 50 && answer.wait_for(1ms) != std::future_status::ready; ++frame)
        world.step(0).or_throw();
    EXPECT_EQ(tick(), "60");
    while (inspector.serve().or_throw().empty())
        std::this_thread::yield();
    EXPECT_EQ(tick(), "61");
    world = World();
    EXPECT_TRUE(fails(inspector.serve(), KITH_OUT_OF_ORDER, "destroyed"));
}

TEST_F(Inspected, WithABadDefinitionSaysWhatIsWrong) {
    const Inspector first = attach();
    const auto fails_with = [&](auto field_of_def, auto value, kith_status status, const char* cause) {
        kith_inspector_def spoilt = how;
        spoilt.*field_of_def = value;
        return fails(kith_attach_inspector(world.get(), &spoilt, nullptr), status, cause);
    };
    EXPECT_TRUE(fails_with(&kith_inspector_def::port, port, KITH_REFUSED, "a port that is free"));
    EXPECT_TRUE(fails_with(&kith_inspector_def::port, 70'000, KITH_BAD_ARGUMENT, "65535"));
    EXPECT_TRUE(fails_with(&kith_inspector_def::address, "my laptop", KITH_BAD_ARGUMENT, "IP address"));
    EXPECT_TRUE(fails_with(&kith_inspector_def::token, "short", KITH_BAD_ARGUMENT, "16 to 128"));
    EXPECT_TRUE(fails_with(&kith_inspector_def::is_manual, true, KITH_BAD_ARGUMENT, "needs a handle"));
    EXPECT_TRUE(fails_with(&kith_inspector_def::size, std::size_t{3}, KITH_BAD_ARGUMENT,
                           "kith_default_inspector_def"));
    EXPECT_TRUE(fails(kith_attach_inspector(nullptr, &how, nullptr), KITH_BAD_ARGUMENT, "null"));
    EXPECT_TRUE(fails(kith_serve_inspector(nullptr), KITH_BAD_ARGUMENT, "null"));
    EXPECT_TRUE(Result(kith_detach_inspector(nullptr)));
}

} // namespace
} // namespace kith::test
