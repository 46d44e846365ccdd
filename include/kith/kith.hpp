/// The C API for C++17 and later: the same calls under the same names, with everything freed for you.
///
/// Nothing here throws unless asked to by `or_throw`, which is left out where exceptions are off. A call that
/// fails gives an empty value, and a call on an empty World fails with a message, so no mistake is undefined.
#pragma once

#include <kith/kith.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>

namespace kith {
inline namespace wrapper { // The runtime has classes of the same names.

class Error : public std::runtime_error {
public:
    Error(kith_status status, const char* message) : std::runtime_error(message), status_(status) {}

    kith_status status() const { return status_; }

private:
    kith_status status_;
};

/// How a call went. Its strings last as long as it does.
class [[nodiscard]] Result {
public:
    explicit Result(kith_result result) : result_(result) {}
    Result(Result&& other) noexcept
        : result_(std::exchange(other.result_, {other.result_.status, nullptr, nullptr})) {}
    Result& operator=(Result&& other) noexcept {
        std::swap(result_, other.result_);
        return *this;
    }
    ~Result() { kith_free_result(&result_); }

    explicit operator bool() const { return result_.status == KITH_OK; }
    kith_status status() const { return result_.status; }
    const char* message() const { return result_.message != nullptr ? result_.message : ""; }
    std::string json() const { return result_.json != nullptr ? result_.json : ""; }

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    /// Its JSON, if it has any.
    std::string or_throw() const {
        if (!*this)
            throw Error(status(), message());
        return json();
    }
#endif

private:
    kith_result result_;
};

/// How a call went, and what it gave.
template <class T>
class [[nodiscard]] Expected : public Result {
public:
    Expected(kith_result result, T value) : Result(result), value_(std::move(value)) {}

    T& operator*() & { return value_; }
    const T& operator*() const& { return value_; }
    T operator*() && { return std::move(value_); }
    T* operator->() { return &value_; }
    const T* operator->() const { return &value_; }

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    T or_throw() && {
        if (!*this)
            throw Error(status(), message());
        return std::move(value_);
    }
#endif

private:
    T value_;
};

/// An array that someone else owns. Any contiguous container converts to one.
template <class T>
class View {
public:
    View() = default;
    View(const T* data, std::size_t size) : data_(data), size_(size) {}
    template <class Container, class = std::enable_if_t<std::is_convertible_v<
                                   decltype(std::data(std::declval<const Container&>())), const T*>>>
    View(const Container& items)
        : View(std::data(items), std::size(items)) {} // NOLINT(google-explicit-constructor)

    const T* data() const { return data_; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    const T* begin() const { return data_; }
    const T* end() const { return data_ + size_; }
    const T& operator[](std::size_t index) const { return data_[index]; }

private:
    const T* data_ = nullptr;
    std::size_t size_ = 0;
};

/// Text that ends in a zero, borrowed for one call.
class CString {
public:
    CString(const char* text) : text_(text) {}                // NOLINT(google-explicit-constructor)
    CString(const std::string& text) : text_(text.c_str()) {} // NOLINT(google-explicit-constructor)

    const char* get() const { return text_; }

private:
    const char* text_;
};

/// Bytes that Kith made: a save, or a journal.
class Bytes {
public:
    explicit Bytes(kith_bytes bytes = {}) : bytes_(bytes) {}
    Bytes(Bytes&& other) noexcept : bytes_(std::exchange(other.bytes_, {})) {}
    Bytes& operator=(Bytes&& other) noexcept {
        std::swap(bytes_, other.bytes_);
        return *this;
    }
    ~Bytes() { kith_free_bytes(&bytes_); }

    const std::uint8_t* data() const { return bytes_.data; }
    std::size_t size() const { return bytes_.size; }
    const std::uint8_t* begin() const { return bytes_.data; }
    const std::uint8_t* end() const { return bytes_.data + bytes_.size; }

private:
    kith_bytes bytes_;
};

namespace calls {

struct Destroy {
    void operator()(kith_world* world) const { static_cast<void>(Result(kith_destroy_world(world))); }
    void operator()(kith_snapshot* snapshot) const { kith_destroy_snapshot(snapshot); }
};

/// Makes a call whose last argument is where it puts a `Raw`, and gives that as a `T`.
template <class T, class Raw = T, class Function, class... Arguments>
Expected<T> fetch(Function function, Arguments... arguments) {
    Raw raw{};
    const kith_result result = function(arguments..., &raw);
    return {result, T(raw)};
}

template <class T>
Expected<View<T>> fetch_array(kith_result (*function)(kith_world*, const T**, std::size_t*),
                              kith_world* world) {
    const T* items = nullptr;
    std::size_t count = 0;
    const kith_result result = function(world, &items, &count);
    return {result, {items, count}};
}

} // namespace calls

class Snapshot {
public:
    explicit Snapshot(kith_snapshot* owned = nullptr) : snapshot_(owned) {}

    kith_snapshot* get() const { return snapshot_.get(); }

    Expected<Bytes> encode() const { return calls::fetch<Bytes, kith_bytes>(kith_encode_snapshot, get()); }

private:
    std::unique_ptr<kith_snapshot, calls::Destroy> snapshot_;
};

class World {
public:
    explicit World(kith_world* owned = nullptr) : world_(owned) {}

    static Expected<World> create(const kith_world_def& def) {
        return calls::fetch<World, kith_world*>(kith_create_world, &def);
    }
    static Expected<World> load(const kith_world_def& def, const void* save, std::size_t size) {
        return calls::fetch<World, kith_world*>(kith_load, &def, save, size);
    }

    kith_world* get() const { return world_.get(); }

    Result step(std::int64_t ticks = 1) { return Result(kith_step(get(), ticks)); }
    Expected<kith_stepped> step_seconds(double seconds) {
        return calls::fetch<kith_stepped>(kith_step_seconds, get(), seconds);
    }
    Result set_paused(bool is_paused) { return Result(kith_set_paused(get(), is_paused)); }
    Result set_time_scale(double scale) { return Result(kith_set_time_scale(get(), scale)); }
    Result skip(double hours) { return Result(kith_skip(get(), hours)); }
    std::int64_t quiet_ticks() const { return kith_quiet_ticks(get()); }

    Result command(CString json) { return Result(kith_command(get(), json.get())); }
    Result query(CString path) const { return Result(kith_query(get(), path.get())); }
    Result draw(const kith_debug_draw& draw) const { return Result(kith_draw(get(), &draw)); }
    Result set_origin(kith_vec3 origin) { return Result(kith_set_origin(get(), origin)); }

    /// Each array lasts until the same call is next made.
    Expected<View<kith_body>> get_bodies() { return calls::fetch_array(kith_get_bodies, get()); }
    Expected<View<kith_ticket>> get_tickets() { return calls::fetch_array(kith_get_tickets, get()); }
    Expected<View<kith_ray>> get_rays() { return calls::fetch_array(kith_get_rays, get()); }
    Expected<View<kith_event>> take_events() { return calls::fetch_array(kith_take_events, get()); }

    Result set_poses(View<kith_pose> poses) {
        return Result(kith_set_poses(get(), poses.data(), poses.size()));
    }
    Result answer_ticket(std::uint64_t ticket, kith_ticket_result result) {
        return Result(kith_answer_ticket(get(), ticket, result));
    }
    Result answer_rays(View<kith_ray_answer> answers) {
        return Result(kith_answer_rays(get(), answers.data(), answers.size()));
    }

    Expected<Snapshot> take_snapshot(kith_save_kind kind = KITH_SAVE_STATE) const {
        return calls::fetch<Snapshot, kith_snapshot*>(kith_take_snapshot, get(), kind);
    }
    Expected<Bytes> save() const { return calls::fetch<Bytes, kith_bytes>(kith_save, get()); }

private:
    std::unique_ptr<kith_world, calls::Destroy> world_;
};

inline Result write_file(CString path, const void* bytes, std::size_t size) {
    return Result(kith_write_file(path.get(), bytes, size));
}

} // namespace wrapper
} // namespace kith
