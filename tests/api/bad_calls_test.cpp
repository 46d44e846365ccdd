/// Every function, called wrongly. Each must give a status and a message, and leave the world as it was.
#include "api/game.hpp"

#include <cmath>
#include <functional>
#include <map>

namespace kith::test {
namespace {

using Call = std::function<kith_result(kith_world*)>;

/// Somewhere for a call to put a result that nobody reads. It lasts to the end of the statement.
template <class T>
T* nowhere(T&& scratch = {}) {
    return &scratch;
}

/// Each with arguments that are sound.
const std::map<std::string_view, Call> calls_on_a_world{
    {"step", [](auto* world) { return kith_step(world, 1); }},
    {"step_seconds", [](auto* world) { return kith_step_seconds(world, 1, nullptr); }},
    {"set_paused", [](auto* world) { return kith_set_paused(world, true); }},
    {"set_time_scale", [](auto* world) { return kith_set_time_scale(world, 2); }},
    {"skip", [](auto* world) { return kith_skip(world, 1); }},
    {"set_origin",
     [](auto* world) {
         return kith_set_origin(world, {1, 2, 3});
     }},
    {"command",
     [](auto* world) {
         return kith_command(world, observe({9, 2, 9}).c_str());
     }},
    {"query", [](auto* world) { return kith_query(world, "hash"); }},
    {"get_bodies",
     [](auto* world) { return kith_get_bodies(world, nowhere<const kith_body*>(), nowhere<size_t>()); }},
    {"get_tickets",
     [](auto* world) { return kith_get_tickets(world, nowhere<const kith_ticket*>(), nowhere<size_t>()); }},
    {"get_rays",
     [](auto* world) { return kith_get_rays(world, nowhere<const kith_ray*>(), nowhere<size_t>()); }},
    {"take_events",
     [](auto* world) { return kith_take_events(world, nowhere<const kith_event*>(), nowhere<size_t>()); }},
    {"set_poses", [](auto* world) { return kith_set_poses(world, nowhere<kith_pose>(), 1); }},
    {"answer_ticket", [](auto* world) { return kith_answer_ticket(world, 1, KITH_TICKET_DONE); }},
    {"answer_rays", [](auto* world) { return kith_answer_rays(world, nowhere<kith_ray_answer>(), 1); }},
    {"take_snapshot",
     [](auto* world) { return kith_take_snapshot(world, KITH_SAVE_STATE, nowhere<kith_snapshot*>()); }},
    {"save", [](auto* world) { return kith_save(world, nowhere<kith_bytes>()); }},
    {"start_journal",
     [](auto* world) {
         return kith_start_journal(world, nowhere(kith_default_journal_def()), nowhere<kith_journal*>());
     }},
    {"draw", [](auto* world) { return kith_draw(world, nowhere(kith_default_debug_draw())); }},
};

const std::map<std::string_view, std::function<kith_result(kith_journal*)>> calls_on_a_journal{
    {"roll", kith_roll_journal},
    {"end", kith_end_journal},
    {"copy", [](auto* journal) { return kith_copy_journal(journal, nowhere<kith_bytes>()); }},
    {"take_part",
     [](auto* journal) { return kith_take_journal_part(journal, nowhere<kith_journal_part*>()); }},
};

struct BadCalls : Game {
    void SetUp() override {
        def.log_user = def.task_user = this;
        def.log = [](kith_log_level, const char*, void* self) { static_cast<BadCalls*>(self)->intrude(); };
        def.start_task = [](kith_task* task, void* context, std::size_t count, void* self) -> void* {
            static_cast<BadCalls*>(self)->intrude();
            for (std::size_t i = 0; i < count; ++i)
                task(context, i);
            return nullptr;
        };
        def.population = 60;
        world = watched();
        journal = world.start_journal().or_throw();
        world.command(R"({"command":"own","body":true,"actions":true,"rays":true})").or_throw();
        hash = hash_of(world);
    }

    void TearDown() override { EXPECT_EQ(hash_of(world), hash); }

    /// Makes every call from within the next callback.
    void intrude() {
        if (!std::exchange(should_intrude, false))
            return;
        for (const auto& [name, call] : calls_on_a_world)
            EXPECT_TRUE(fails(call(world.get()), KITH_OUT_OF_ORDER, "callback")) << name;
        for (const auto& [name, call] : calls_on_a_journal)
            EXPECT_TRUE(fails(call(journal.get()), KITH_OUT_OF_ORDER, "callback")) << name;
        EXPECT_TRUE(fails(kith_destroy_world(world.get()), KITH_OUT_OF_ORDER, "callback"));
        EXPECT_EQ(world.quiet_ticks(), 0);
    }

    bool should_intrude = false;
    World world;
    Journal journal;
    std::string hash;
};

TEST_F(BadCalls, OnANullHandle) {
    for (const auto& [name, call] : calls_on_a_world)
        EXPECT_TRUE(fails(call(nullptr), KITH_BAD_ARGUMENT, "the world is null")) << name;
    for (const auto& [name, call] : calls_on_a_journal)
        EXPECT_TRUE(fails(call(nullptr), KITH_BAD_ARGUMENT, "the journal is null")) << name;
    EXPECT_TRUE(fails(Snapshot().encode(), KITH_BAD_ARGUMENT, "null"));
    EXPECT_TRUE(fails(JournalPart().encode(), KITH_BAD_ARGUMENT, "null"));
    EXPECT_FALSE(JournalPart().is_snapshot());
    EXPECT_EQ(kith_quiet_ticks(nullptr), 0);
    EXPECT_TRUE(Result(kith_destroy_world(nullptr)));
    kith_destroy_snapshot(nullptr);
    kith_destroy_journal(nullptr);
    kith_destroy_journal_part(nullptr);
    kith_free_result(nullptr);
    kith_free_bytes(nullptr);
}

TEST_F(BadCalls, WithAnyOtherNullPointer) {
    const Bytes save = world.save().or_throw();
    const Bytes record = journal.copy().or_throw();
    const Snapshot snapshot = world.take_snapshot().or_throw();
    const kith_journal_def journal_def = kith_default_journal_def();
    const kith_replay_def replay_def = kith_default_replay_def();
    kith_world* const live = world.get();
    kith_world* made = nullptr;
    const std::array results{
        kith_create_world(nullptr, &made),
        kith_create_world(&def, nullptr),
        kith_bake_regions(nullptr, nullptr, nullptr),
        kith_command(live, nullptr),
        kith_query(live, nullptr),
        kith_get_bodies(live, nullptr, nowhere<size_t>()),
        kith_get_tickets(live, nowhere<const kith_ticket*>(), nullptr),
        kith_get_rays(live, nullptr, nullptr),
        kith_take_events(live, nullptr, nullptr),
        kith_set_poses(live, nullptr, 1),
        kith_answer_rays(live, nullptr, 1),
        kith_take_snapshot(live, KITH_SAVE_STATE, nullptr),
        kith_encode_snapshot(snapshot.get(), nullptr),
        kith_save(live, nullptr),
        kith_load(nullptr, save.data(), save.size(), &made),
        kith_load(&def, nullptr, save.size(), &made),
        kith_load(&def, save.data(), save.size(), nullptr),
        kith_write_file(nullptr, save.data(), save.size()),
        kith_write_file("unwritten", nullptr, 1),
        kith_start_journal(live, nullptr, nowhere<kith_journal*>()),
        kith_start_journal(live, &journal_def, nullptr),
        kith_copy_journal(journal.get(), nullptr),
        kith_take_journal_part(journal.get(), nullptr),
        kith_replay(nullptr, &replay_def, record.data(), record.size(), &made),
        kith_replay(&def, nullptr, record.data(), record.size(), &made),
        kith_replay(&def, &replay_def, nullptr, record.size(), &made),
        kith_replay(&def, &replay_def, record.data(), record.size(), nullptr),
        kith_draw(live, nullptr),
    };
    for (const kith_result& result : results)
        EXPECT_TRUE(fails(result, KITH_BAD_ARGUMENT, "; ")) << "call " << &result - results.data();
    EXPECT_EQ(made, nullptr);
    EXPECT_FALSE(world.take_events().or_throw().empty());
}

TEST_F(BadCalls, WithNumbersThatAreNotRealOrNotInRange) {
    const kith_id person = world.get_bodies().or_throw()[0].person;
    const auto expect = [](const Result& result) { EXPECT_TRUE(fails(result, KITH_BAD_ARGUMENT, "; ")); };
    for (const double number : {double{NAN}, double{INFINITY}, -double{INFINITY}, -1e300}) {
        SCOPED_TRACE(number);
        expect(world.step_seconds(number));
        expect(world.set_time_scale(number));
        expect(world.skip(number));
        expect(world.set_origin({0, 0, number}));
        for (kith_vec3 kith_pose::*const part :
             {&kith_pose::position, &kith_pose::velocity, &kith_pose::facing}) {
            std::array poses{kith_pose{person, {1, 2, 1}}, kith_pose{person, {2, 2, 2}}};
            (poses[1].*part).y = number;
            expect(world.set_poses(poses));
        }
    }
    expect(world.step(-1));
    expect(world.step(INT64_MAX));
    expect(world.set_time_scale(1e9));
    expect(world.skip(1e9));
    expect(world.answer_ticket(1, static_cast<kith_ticket_result>(3)));
    expect(world.set_poses({nowhere<kith_pose>(), SIZE_MAX}));
    expect(world.answer_rays({nowhere<kith_ray_answer>(), SIZE_MAX}));
    expect(World::load(def, "", SIZE_MAX));
    expect(World::replay(def, "", SIZE_MAX));
    expect(write_file("unwritten", "", SIZE_MAX));
    expect(world.query("route/nan,0,0/0,0,0"));
}

TEST_F(BadCalls, WithIdsThatHaveGoneStale) {
    const auto spawn = [&] {
        return field(world.command(R"({"command":"spawn_person","position":[9,2,9]})").or_throw(), "id");
    };
    const std::string gone = spawn();
    world.command(R"({"command":"remove_person","person":)" + gone + '}').or_throw();
    world.step(60).or_throw();
    EXPECT_NE(spawn(), gone);
    hash = hash_of(world);

    const kith_pose sound{world.get_bodies().or_throw()[0].person, {1, 2, 1}};
    for (const kith_id id : {kith_id{std::stoull(gone)}, kith_id{9999}, KITH_NO_ID}) {
        SCOPED_TRACE(id);
        EXPECT_TRUE(fails(world.set_poses(std::array{sound, kith_pose{id}}), KITH_NOT_FOUND, "; "));
        EXPECT_TRUE(fails(world.answer_ticket(id, KITH_TICKET_DONE), KITH_NOT_FOUND, "; "));
        EXPECT_TRUE(fails(world.query("people/" + std::to_string(id)), KITH_NOT_FOUND, "; "));
        EXPECT_TRUE(fails(world.command(R"({"command":"take","person":")" + std::to_string(id) + "\"}"),
                          KITH_NOT_FOUND, "; "));
    }
}

TEST_F(BadCalls, WithTextThatIsNotUtf8OrNotACommand) {
    const std::string deep(200'000, '[');
    for (const std::string& command : std::initializer_list<std::string>{
             "", "null", "[]", "observe", "{}", R"({"command":[]})", R"({"command":"observe")",
             observe({}) + "x", deep,
             R"({"command":"observe","position":)" + deep + std::string(deep.size(), ']') + '}',
             R"({"command":"observe","position":[0,0,0],"position":[1,1,1]})",
             R"({"command":"observe","position":[0,0,0],"nmae":"typo"})",
             R"({"command":"observe","position":[NaN,0,0]})",
             R"({"command":"observe","position":[1e999,0,0]})",
             R"({"command":"observe","position":[0,0,0],"name":"\ud800"})",
             "{\"command\":\"observe\",\"position\":[0,0,0],\"name\":\"Caf\xe9\"}"})
        EXPECT_TRUE(fails(world.command(command), KITH_BAD_ARGUMENT, "; ")) << command.substr(0, 80);
    for (const char* path : {"people/Caf\xe9", "people/Caf%E9", "\xc0\xaf"})
        EXPECT_TRUE(fails(world.query(path), KITH_BAD_ARGUMENT, "UTF-8"));
    for (const std::string& path :
         {std::string(), std::string("%"), std::string("people/%00"), deep, "people/" + deep}) {
        const Result answer = world.query(path);
        EXPECT_TRUE(fails(answer, KITH_NOT_FOUND, "; ")) << path.substr(0, 80);
        EXPECT_LT(std::string_view(answer.message()).size(), 2000U);
    }
}

TEST_F(BadCalls, FromALogOrADrawingCallback) {
    should_intrude = true;
    EXPECT_FALSE(world.step(-1));
    EXPECT_FALSE(should_intrude);

    kith_debug_draw draw = kith_default_debug_draw();
    draw.user = this;
    draw.draw_line = [](kith_vec3, kith_vec3, kith_color, void* self) {
        static_cast<BadCalls*>(self)->intrude();
    };
    should_intrude = true;
    EXPECT_TRUE(world.draw(draw));
    EXPECT_FALSE(should_intrude);
}

TEST_F(BadCalls, FromATaskDuringAStep) {
    const auto rouse_everyone = [](World& which) {
        which.command(R"({"command":"set_clock","time":"12:00"})").or_throw();
        which.skip(1).or_throw();
    };
    const Bytes save = world.save().or_throw();
    World twin = World::load(def, save.data(), save.size()).or_throw();
    rouse_everyone(twin);
    hash = hash_of(twin);
    should_intrude = true;
    rouse_everyone(world);
    EXPECT_FALSE(should_intrude);
}

TEST_F(BadCalls, FromADrawingCallbackThatThrows) {
    kith_debug_draw draw = kith_default_debug_draw();
    draw.draw_line = [](kith_vec3, kith_vec3, kith_color, void*) { throw 1; };
    EXPECT_TRUE(fails(world.draw(draw), KITH_FAILED, "a callback threw"));
}

} // namespace
} // namespace kith::test
