/// A described value of any type, with its storage.
#pragma once

#include "core/fields.hpp"

#include <memory>

namespace kith {

/// Copies share the one value.
struct Owned {
    const Type* type = nullptr;
    std::shared_ptr<void> data;

    template <class T>
    static Owned of(T value) {
        return {&type_of<T>(), std::make_shared<T>(std::move(value))};
    }

    explicit operator bool() const { return type != nullptr; }
    Value value() const { return {type, data.get()}; }
};

} // namespace kith
