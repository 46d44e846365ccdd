#include "support/files.hpp"

#include <kith/kith.h>

#include <thread>

extern "C" bool runs_from_c(const char* packs_folder);

namespace kith::test {
namespace {

struct Taken {
    explicit Taken(kith_result result)
        : status(result.status), message(result.message != nullptr ? result.message : ""),
          json(result.json != nullptr ? result.json : "") {
        kith_free_result(&result);
    }

    kith_status status;
    std::string message;
    std::string json;
};

struct Api : testing::Test {
    Api() {
        def.pack = "base";
        def.packs_folder = packs.c_str();
        def.population = 120;
    }
    ~Api() override { kith_destroy_world(world); }

    Taken create() {
        kith_destroy_world(world);
        return Taken(kith_create_world(&def, &world));
    }

    const std::string packs = (source_folder() / "packs").string();
    kith_world_def def = kith_default_world_def();
    kith_world* world = nullptr;
};

TEST_F(Api, RunsFromC) {
    EXPECT_TRUE(runs_from_c(packs.c_str()));
}

TEST_F(Api, GivesNoWorldForAFaultyPackAndSaysWhy) {
    const Scratch scratch;
    const std::string pack =
        scratch.write("pack.yaml", "extends: base\npopulaton: 3\n").parent_path().string();
    def.pack = pack.c_str();
    const Taken result = create();
    EXPECT_EQ(result.status, KITH_BAD_CONTENT);
    EXPECT_EQ(world, nullptr);
    EXPECT_NE(result.message.find("pack.yaml:2:"), std::string::npos);
    EXPECT_NE(result.json.find(R"("line":2)"), std::string::npos);
}

TEST_F(Api, AnswersBadCallsWithAStatusAndLeavesTheWorldAlone) {
    EXPECT_EQ(Taken(kith_create_world(nullptr, &world)).status, KITH_BAD_ARGUMENT);
    EXPECT_EQ(Taken(kith_step(nullptr, 1)).status, KITH_BAD_ARGUMENT);
    ASSERT_EQ(create().status, KITH_OK);
    const std::string hash = Taken(kith_query(world, "hash")).json;

    EXPECT_EQ(Taken(kith_step(world, -1)).status, KITH_BAD_ARGUMENT);
    EXPECT_EQ(Taken(kith_step(world, INT64_MAX)).status, KITH_BAD_ARGUMENT);
    EXPECT_EQ(Taken(kith_command(world, nullptr)).status, KITH_BAD_ARGUMENT);
    EXPECT_EQ(Taken(kith_command(world, "{\xff")).status, KITH_BAD_ARGUMENT);
    EXPECT_EQ(Taken(kith_command(world, R"({"command":"observe","position":[1e99,0,0]})")).status,
              KITH_BAD_ARGUMENT);
    EXPECT_EQ(Taken(kith_query(world, "people/Nobody")).status, KITH_NOT_FOUND);
    EXPECT_EQ(Taken(kith_query(world, "route/nan,0,0/0,0,0")).status, KITH_BAD_ARGUMENT);
    EXPECT_EQ(Taken(kith_query(world, "%")).status, KITH_NOT_FOUND);
    EXPECT_EQ(Taken(kith_query(world, "hash")).json, hash);
}

TEST_F(Api, BorrowsTheGamesThreadsToTheSameResult) {
    const auto hash_after_a_while = [&] {
        create();
        EXPECT_EQ(Taken(kith_step(world, 600)).status, KITH_OK);
        return Taken(kith_query(world, "hash")).json;
    };
    const std::string alone = hash_after_a_while();

    int loans = 0;
    def.task_user = &loans;
    def.start_task = [](kith_task* task, void* context, std::size_t count, void* user) -> void* {
        ++*static_cast<int*>(user);
        return new std::jthread([=] {
            for (std::size_t i = count; i-- > 0;)
                task(context, i);
        });
    };
    def.finish_task = [](void* started, void*) { delete static_cast<std::jthread*>(started); };
    EXPECT_EQ(hash_after_a_while(), alone);
    EXPECT_GT(loans, 0);
}

} // namespace
} // namespace kith::test
