/// What the calls of kith.hpp take and give.
///
/// Nothing throws unless asked to by `or_throw`, which is left out where exceptions are off. A call that
/// fails gives an empty value, and a call on an empty World fails with a message.
#pragma once

#include <kith/base.h>

#include <cstdint>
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

/// Frees with a function of the C API, which may have a result of its own to free.
template <auto destroy>
struct Destroy {
    template <class Handle>
    void operator()(Handle* handle) const {
        if constexpr (std::is_void_v<decltype(destroy(handle))>)
            destroy(handle);
        else
            static_cast<void>(Result(destroy(handle)));
    }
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

/// Owns a handle of the C API, or none.
template <class Handle, auto destroy>
class Owner {
public:
    explicit Owner(Handle* owned = nullptr) : handle_(owned) {}

    Handle* get() const { return handle_.get(); }
    Handle* release() { return handle_.release(); }

private:
    std::unique_ptr<Handle, calls::Destroy<destroy>> handle_;
};

} // namespace wrapper
} // namespace kith
