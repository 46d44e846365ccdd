#include "game.hpp"

#include "picture.hpp"

#include <algorithm>

namespace {

constexpr float player_m_s = 1.6F;

constexpr int frames_to_refill = 200 * 60;

/// The verbs that this game can perform, and the frames that each takes.
const std::map<std::string, int> animations{{"drink_water", 180}, {"use_toilet", 300}, {"eat_at_home", 1200},
                                            {"dine_out", 1800},   {"buy_food", 600},   {"chat", 1200},
                                            {"greet", 90}};

} // namespace

Game::Game(int thread_count, const SaveFile* save)
    : threads_(thread_count), world_(open_world(level_, threads_, save != nullptr ? &save->kith : nullptr)) {
    if (save == nullptr) {
        world_.command(R"({"command": "own", "body": true, "actions": true, "rays": true})").or_throw();
        world_.command(R"({"command": "join", "name": "Player", "position": [6, 17, 0]})").or_throw();
        return;
    }
    progress_ = save->progress;
    for (std::size_t i = 0; i < save->barrels.size(); ++i)
        physics_.barrels().at(i)->SetTransform(save->barrels[i], 0);
}

void Game::run_frame() {
    move_bodies();
    physics_.step();
    report_poses();
    answer_rays();
    perform_tickets();
    world_.step(1).or_throw();
    read_events();
    if (++progress_.frame % frames_to_refill == 0)
        ++progress_.buckets;
}

/// Kith's list says who has a body, so a load needs no code of its own.
void Game::move_bodies() {
    std::map<kith_id, b2Body*> before = std::exchange(bodies_, {});
    for (const kith_body& wanted : world_.get_bodies().or_throw()) {
        const auto known = before.extract(wanted.person);
        b2Body* body = known ? known.mapped() : physics_.add_person(from_kith(wanted.position));
        bodies_[wanted.person] = body;
        if (std::exchange(body->GetUserData().pointer, wanted.placement) != wanted.placement)
            body->SetTransform(from_kith(wanted.position), 0);
        body->SetEnabled(!wanted.is_at_spot);
        if (wanted.is_at_spot)
            body->SetLinearVelocity({0, 0});
        else
            stride(*body,
                   wanted.is_player ? player_velocity(body->GetPosition()) : from_kith(wanted.velocity));
    }
    for (const auto& [person, body] : before)
        physics_.remove(body);
}

b2Vec2 Game::player_velocity(b2Vec2 position) {
    b2Vec2 way = level_.tour[progress_.next_stop % level_.tour.size()] - position;
    if (way.Normalize() < 0.3F)
        ++progress_.next_stop;
    return player_m_s * way;
}

void Game::report_poses() {
    std::vector<kith_pose> poses;
    for (const auto& [person, body] : bodies_)
        poses.push_back({person, to_kith(body->GetPosition()), to_kith(body->GetLinearVelocity()), {}});
    world_.set_poses(poses).or_throw();
}

void Game::answer_rays() {
    std::vector<kith_ray_answer> answers;
    for (const kith_ray& ray : world_.get_rays().or_throw()) {
        answers.push_back({ray.id, physics_.is_clear(from_kith(ray.from), from_kith(ray.to))});
        ++counts_[answers.back().is_clear ? "rays clear" : "rays blocked"];
    }
    world_.answer_rays(answers).or_throw();
}

/// A ticket that Kith has cancelled is no longer listed, and so its animation stops.
void Game::perform_tickets() {
    std::map<std::uint64_t, int> played = std::exchange(progress_.frames_played, {});
    for (const kith_ticket& ticket : world_.get_tickets().or_throw()) {
        const auto animation = animations.find(ticket.verb);
        if (animation == animations.end())
            world_.answer_ticket(ticket.id, KITH_TICKET_DECLINED).or_throw();
        else if (played[ticket.id] < animation->second)
            progress_.frames_played[ticket.id] = played[ticket.id] + 1;
        else
            world_.answer_ticket(ticket.id, outcome_of(ticket)).or_throw();
    }
}

/// Only the game knows that the well can run dry.
kith_ticket_result Game::outcome_of(const kith_ticket& ticket) {
    const bool draws_water = ticket.target_kind == std::string("well");
    const bool fails = draws_water && progress_.buckets == 0;
    progress_.buckets -= draws_water && !fails ? 1 : 0;
    ++counts_[std::string(ticket.verb) + (fails ? " failed" : " done")];
    return fails ? KITH_TICKET_FAILED : KITH_TICKET_DONE;
}

void Game::read_events() {
    for (const kith_event& event : world_.take_events().or_throw()) {
        if (event.kind == KITH_EVENT_TICKET_CANCELLED)
            ++counts_[std::string(event.name) + " cancelled"];
        else if (event.kind == KITH_EVENT_TICKET_TIMED_OUT)
            ++counts_[std::string(event.name) + " timed out"];
        else if (event.kind == KITH_EVENT_FACT)
            ++counts_[std::string("fact ") + event.name];
    }
}

std::future<void> Game::save(const std::string& path) const {
    SaveFile file{progress_, {}, {}};
    for (const b2Body* barrel : physics_.barrels())
        file.barrels.push_back(barrel->GetPosition());
    return std::async(std::launch::async,
                      [path, file, snapshot = world_.take_snapshot().or_throw()]() mutable {
                          const kith::Bytes bytes = snapshot.encode().or_throw();
                          file.kith.assign(bytes.begin(), bytes.end());
                          write_save(path, file);
                      });
}

std::string Game::draw() const {
    Picture picture(level_.ground);
    const auto fill = [&](const Box& box, Picture::Color color) {
        picture.polygon({box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}, color, 1);
    };
    fill(level_.ground, 0xffffff);
    for (const Box& wall : level_.walls)
        fill(wall, 0x333333);
    for (const b2Body* barrel : physics_.barrels())
        picture.circle(barrel->GetPosition(), Physics::barrel_radius_m, 0x7a4a21, 1);
    for (const auto& [person, body] : bodies_)
        picture.circle(body->GetPosition(), Physics::person_radius_m, 0x333333, 0.4F);

    kith_debug_draw draw = kith_default_debug_draw();
    draw.user = &picture;
    draw.draw_line = [](kith_vec3 from, kith_vec3 to, kith_color color, void* user) {
        static_cast<Picture*>(user)->line(from_kith(from), from_kith(to), color);
    };
    draw.draw_circle = [](kith_vec3 centre, double radius, kith_color color, void* user) {
        static_cast<Picture*>(user)->circle(from_kith(centre), static_cast<float>(radius), color, 0);
    };
    draw.draw_text = [](kith_vec3 position, const char* text, kith_color color, void* user) {
        static_cast<Picture*>(user)->text(from_kith(position) + b2Vec2(0, 0.45F), text, color);
    };
    draw.draw_polygon = [](const kith_vec3* corners, size_t count, kith_color color, void* user) {
        std::vector<b2Vec2> flat(count);
        std::transform(corners, corners + count, flat.begin(), from_kith);
        static_cast<Picture*>(user)->polygon(flat, color, 0.12F);
    };
    world_.draw(draw).or_throw();
    return picture.svg();
}
