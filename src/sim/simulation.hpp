/// A running world: the step, the door for commands and queries, and the way from one assembly to the next.
#pragma once

#include "sim/assembly.hpp"
#include "sim/costs.hpp"
#include "sim/requests.hpp"
#include "sim/save.hpp"

namespace kith {

class Pen;

/// Is told of every input, and may stop the step at ticks of its choosing to look at the world.
class Witness {
public:
    /// The command has reached its module, and been done or refused.
    virtual void applied(const Command& command, const Reply& reply) = 0;
    /// Later than the present tick.
    virtual Tick next_look() const = 0;
    virtual void look() = 0;

protected:
    ~Witness() = default;
};

class Simulation {
public:
    /// Nothing if the pack or its level has a fault.
    static std::unique_ptr<Simulation> create(const Settings& settings, Diagnostics& diagnostics);

    /// Nothing after an error; `is_bad_save` is set if the fault is in the bytes, and not in the pack or
    /// level. The pack that a standalone save holds is used if the settings name none.
    static std::unique_ptr<Simulation> load(const Settings& settings, std::string_view save,
                                            Diagnostics& diagnostics, bool* is_bad_save = nullptr);
    /// As `load`, but in place, and with the pack and the level that it has. After an error it is as it was.
    bool restore(std::string_view save, Diagnostics& diagnostics, bool* is_bad_save = nullptr);
    /// The quick half of saving, between steps.
    Snapshot snapshot(SaveKind kind) const;

    /// Ticks in which nothing is due are jumped over, to the same result.
    void step(Tick ticks);
    /// How many of the coming ticks have nothing due.
    Tick quiet_ticks() const;

    /// The one door: every input is a command, whether it came as JSON or as a struct.
    Reply apply(const Command& command);
    Reply command(std::string_view json);
    Reply query(std::string_view path) const;
    /// The same, but what is slow is left in the reply's `later`.
    Reply begin_query(std::string_view path) const;
    /// As `draw_world`, with what modules add.
    void draw(std::uint32_t layers, const Bounds& view, Pen& pen) const;
    /// Null if there is none of that name.
    const CommandType* command_type(std::string_view name) const;

    // What these return lasts until a reload or a restore.
    std::vector<StateTable> tables() const { return assembly_->tables(); }
    Legend legend() const { return assembly_->legend(); }
    std::span<const CommandType> command_types() const { return assembly_->commands; }
    std::span<const QueryPath> query_paths() const { return assembly_->queries; }
    const World& world() const { return assembly_->world; }
    const Pack& pack() const { return assembly_->pack; }
    Frame& frame() { return assembly_->world.frame; }
    News& news() { return assembly_->world.news; }

    /// Whoever holds this may go on reading the names in the present `world().pack` after either.
    std::shared_ptr<const void> keepsake() const { return keepsake_; }
    std::uint32_t restores() const { return restores_; }
    std::uint64_t hash() const { return assembly_->hash(); }
    void set_witness(Witness* witness) { witness_ = witness; }

private:
    struct ReloadPack;
    friend void describe(Fields<ReloadPack>& fields);

    explicit Simulation(const Settings& settings);

    std::unique_ptr<Assembly> assemble();
    Module host_module();
    CommandType reload_command();
    Reply reload(const ReloadPack& command);
    /// Null after an error. `settings` are left naming the pack that was read.
    std::unique_ptr<Assembly> open_save(Settings& settings, std::string_view save, Diagnostics& diagnostics,
                                        bool* is_bad_save);
    /// Returns the last assembly, which must outlive any command that led here.
    std::unique_ptr<Assembly> hand_over(std::unique_ptr<Assembly> next);

    Settings settings_; ///< For reading the pack again. They hold no level.
    std::unique_ptr<Assembly> assembly_;
    std::unique_ptr<Assembly> retired_; ///< Until the end of the command that replaced it.
    std::shared_ptr<WorldPack> keepsake_ = std::make_shared<WorldPack>();
    std::uint32_t reloads_ = 0;
    std::uint32_t restores_ = 0;
    Costs costs_;
    Witness* witness_ = nullptr;
};

} // namespace kith
