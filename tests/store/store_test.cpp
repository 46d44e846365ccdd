#include "api/recording.hpp"
#include "support/files.hpp"

#include <kith/store.h>

#include <csignal>
#include <sys/resource.h>

namespace kith::test {
namespace {

namespace fs = std::filesystem;

/// While it lives, no file may grow past a size, as on a disk that has filled.
class FullDisk {
public:
    explicit FullDisk(std::uintmax_t most_bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{most_bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    void (*handler_)(int);
    rlimit before_{};
};

struct Stores : Game {
    Stores() { store_def.path = path.c_str(); }
    ~Stores() override { static_cast<void>(close()); }

    void open() { Result(kith_open_store(&store_def, &store)).or_throw(); }
    void attach(const World& world) const { Result(kith_attach_store(store, world.get())).or_throw(); }
    Result commit() const { return Result(kith_commit_store(store)); }
    Result close() { return Result(kith_close_store(std::exchange(store, nullptr))); }

    World resume() const {
        kith_world* world = nullptr;
        Result(kith_resume_store(store, &def, &world)).or_throw();
        return World(world);
    }

    /// Takes the files as they lie, closes the store, and puts them back.
    void crash() {
        const Scratch kept;
        fs::copy(scratch.folder(), kept.folder());
        static_cast<void>(close());
        fs::copy(kept.folder(), scratch.folder(),
                 fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    }

    const Scratch scratch;
    const std::string path = (scratch.folder() / "it's; a \"world\".db").string();
    kith_store_def store_def = kith_default_store_def();
    kith_store* store = nullptr;
};

TEST_F(Stores, ResumeAtTheLastCommitWithItsKeysAndItsNote) {
    open();
    EXPECT_FALSE(kith_store_has_world(store));
    World world = watched();
    attach(world);
    const std::string receipt = world.command(gift(1, 50, "order 1")).or_throw();
    world.step(200).or_throw();
    Result(kith_set_store_note(store, "'; DROP TABLE note; --")).or_throw();
    commit().or_throw();
    const std::string committed = hash_of(world);
    world.command(gift(1, 60, "order 2")).or_throw();
    Result(kith_set_store_note(store, "never committed")).or_throw();
    crash();

    open();
    ASSERT_TRUE(kith_store_has_world(store));
    EXPECT_STREQ(kith_store_note(store), "'; DROP TABLE note; --");
    World resumed = resume();
    EXPECT_EQ(resumed.command(gift(1, 50, "order 1")).or_throw(), R"({"repeated":true,)" + receipt.substr(1));
    EXPECT_EQ(hash_of(resumed), committed);
    resumed.command(gift(1, 60, "order 2")).or_throw();
    EXPECT_EQ(hash_of(resumed), hash_of(world));
}

TEST_F(Stores, KeepTheLastTicksOfAWorldThatHasBeenDestroyed) {
    open();
    World world = watched();
    attach(world);
    world.step(7).or_throw();
    const std::string last = hash_of(world);
    world = World();
    commit().or_throw();
    crash();
    open();
    EXPECT_EQ(hash_of(resume()), last);
}

TEST_F(Stores, PruneOldSnapshotsAndReplayWhatIsLeft) {
    store_def.snapshot_every_s = 0;
    store_def.snapshots_kept = 2;
    World world = watched();
    std::uintmax_t early_size = 0;
    for (int run = 0; run < 12; ++run) {
        open();
        if (run > 0)
            world = resume();
        attach(world);
        for (int turn = 0; turn < 5; ++turn) {
            world.command(gift(turn % 4, 1)).or_throw();
            world.step(50).or_throw();
            commit().or_throw();
        }
        close().or_throw();
        early_size = run == 2 ? fs::file_size(path) : early_size;
    }
    EXPECT_LT(fs::file_size(path), 2 * early_size);

    open();
    kith_bytes journal{};
    Result(kith_read_store(store, &journal)).or_throw();
    const Expected<World> replayed = replay(string_of(journal));
    EXPECT_GT(number(replayed.json(), "first_tick"), 11 * 250);
    EXPECT_EQ(field(replayed.json(), "diverged_at"), "null");
    EXPECT_EQ(hash_of(*replayed), hash_of(world));
}

TEST_F(Stores, ReportAFullDiskAndCatchUpOnceThereIsRoom) {
    open();
    World world = create();
    attach(world);
    {
        const FullDisk full(fs::file_size(path + "-wal"));
        world.command(gift(0, 5)).or_throw();
        EXPECT_TRUE(fails(commit(), KITH_FAILED, "the disk is full"));
        world.step(30).or_throw();
        EXPECT_TRUE(fails(commit(), KITH_FAILED, "the disk is full"));
    }
    commit().or_throw();
    crash();
    open();
    EXPECT_EQ(hash_of(resume()), hash_of(world));
}

TEST_F(Stores, AreRefusedWhileOpenElsewhere) {
    open();
    kith_store* second = nullptr;
    EXPECT_TRUE(fails(kith_open_store(&store_def, &second), KITH_REFUSED, "the store is in use"));
    EXPECT_EQ(second, nullptr);
    close().or_throw();
    open();
}

TEST_F(Stores, AnswerBadCallsWithAStatus) {
    kith_world* world = nullptr;
    EXPECT_TRUE(fails(kith_open_store(nullptr, &store), KITH_BAD_ARGUMENT, "null"));
    EXPECT_TRUE(fails(kith_open_store(&store_def, nullptr), KITH_BAD_ARGUMENT, "nowhere"));
    EXPECT_TRUE(fails(kith_commit_store(nullptr), KITH_BAD_ARGUMENT, "store is null"));
    store_def.must_exist = true;
    EXPECT_TRUE(fails(kith_open_store(&store_def, &store), KITH_FAILED, "cannot be opened"));
    EXPECT_FALSE(fs::exists(path));
    store_def.must_exist = false;
    store_def.snapshots_kept = 0;
    EXPECT_TRUE(fails(kith_open_store(&store_def, &store), KITH_BAD_ARGUMENT, "out of range"));
    store_def.snapshots_kept = 1;

    open();
    EXPECT_TRUE(fails(kith_resume_store(store, &def, &world), KITH_NOT_FOUND, "holds no world"));
    EXPECT_TRUE(fails(commit(), KITH_OUT_OF_ORDER, "kith_attach_store"));
    EXPECT_TRUE(fails(kith_attach_store(store, nullptr), KITH_BAD_ARGUMENT, "world is null"));
    World made = create();
    attach(made);
    EXPECT_TRUE(fails(kith_attach_store(store, made.get()), KITH_OUT_OF_ORDER, "has a world already"));
    made = World();
    EXPECT_TRUE(fails(close(), KITH_OUT_OF_ORDER, "its world has"));
}

} // namespace
} // namespace kith::test
