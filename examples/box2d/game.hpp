/// The game loop, and all that it exchanges with Kith each frame. Every function throws on failure.
#pragma once

#include "physics.hpp"
#include "save_file.hpp"
#include "setup.hpp"

#include <future>

class Game {
public:
    /// A new game, or with `save` the one that was saved.
    Game(int thread_count, const SaveFile* save);

    void run_frame();

    /// The game may go on while another thread compresses and writes.
    std::future<void> save(const std::string& path) const;
    std::string draw() const;

    int frame() const { return progress_.frame; }
    const kith::World& world() const { return world_; }
    const std::map<std::string, int>& counts() const { return counts_; }

private:
    void move_bodies();
    b2Vec2 player_velocity(b2Vec2 position);

    void report_poses();
    void answer_rays();
    void perform_tickets();
    kith_ticket_result outcome_of(const kith_ticket& ticket);
    void read_events();

    Level level_ = make_level();
    Physics physics_{level_};
    ThreadPool threads_; ///< It outlives the world that borrows it.
    kith::World world_;
    Progress progress_;
    std::map<kith_id, b2Body*> bodies_;
    std::map<std::string, int> counts_; ///< Of what has happened, for the closing report.
};
