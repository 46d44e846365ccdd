#include "beside/plugin.hpp"

#include "calls/calls.hpp"

#include <fmt/core.h>

#include <array>
#include <filesystem>

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace kith {
namespace {

constexpr const char* entry_name = "kith_backend_table";
using Entry = const kith_backend* (*)();

#ifdef _WIN32
constexpr const char* plugin_suffix = ".dll";

std::filesystem::path own_file() {
    HMODULE module = nullptr;
    GetModuleHandleExA(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, entry_name, &module);
    std::array<wchar_t, MAX_PATH> name{};
    GetModuleFileNameW(module, name.data(), MAX_PATH);
    return name.data();
}

Entry entry_of(const std::filesystem::path& file, std::string& why_not) {
    const HMODULE library = LoadLibraryW(file.c_str());
    const FARPROC entry = library != nullptr ? GetProcAddress(library, entry_name) : nullptr;
    why_not = fmt::format("error {}", GetLastError());
    return reinterpret_cast<Entry>(entry);
}
#else
constexpr const char* plugin_suffix = ".so";

std::filesystem::path own_file() {
    Dl_info found{};
    return dladdr(entry_name, &found) != 0 ? found.dli_fname : "";
}

Entry entry_of(const std::filesystem::path& file, std::string& why_not) {
    void* library = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
    void* entry = library != nullptr ? dlsym(library, entry_name) : nullptr;
    if (const char* error = dlerror())
        why_not = error;
    return reinterpret_cast<Entry>(entry);
}
#endif

} // namespace

std::string path_among_plugins(const std::string& folder, const std::string& name) {
    return ((folder.empty() ? own_file().parent_path() / "kith" : std::filesystem::path(folder)) / name)
        .string();
}

const kith_backend& load_plugin(const std::string& folder, const std::string& name) {
    if (name.empty() || name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") != std::string::npos)
        throw Fault(KITH_BAD_ARGUMENT,
                    fmt::format("'{}' is no plug-in's name; give one such as llama", name));
    const std::filesystem::path file = path_among_plugins(folder, name + plugin_suffix);
    if (std::error_code ignored; !std::filesystem::exists(file, ignored))
        throw Fault(KITH_NOT_FOUND,
                    fmt::format("there is no plug-in {}; build it with 'make backends'", file.string()));
    std::string why_not;
    const Entry entry = entry_of(file, why_not);
    if (entry == nullptr)
        throw Fault(KITH_FAILED,
                    fmt::format("the plug-in '{}' does not load ({}); build it again", name, why_not));
    if (entry()->version != KITH_BACKEND_VERSION)
        throw Fault(KITH_FAILED,
                    fmt::format("the plug-in '{}' is for another version of Kith; build it again", name));
    return *entry();
}

} // namespace kith
