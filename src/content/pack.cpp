#include "content/pack.hpp"

#include "content/bind.hpp"
#include "content/csv.hpp"
#include "content/described.hpp"
#include "content/layers.hpp"
#include "content/limits.hpp"
#include "content/pack_folder.hpp"
#include "content/words.hpp"
#include "core/files.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {

namespace fs = std::filesystem;

namespace {

using Shape = Node::Shape;

bool includes_file(const std::vector<fs::path>& files, const fs::path& file) {
    return std::any_of(files.begin(), files.end(),
                       [&](const fs::path& other) { return is_same_file(other, file); });
}

std::string folder_name(const fs::path& file) {
    std::error_code ignored;
    return to_utf8(fs::absolute(file, ignored).lexically_normal().parent_path().filename());
}

/// Lays packs over one another, each after those that it extends, and fills the sections from the result.
/// In the merged document, a CSV section is the path of its file.
class PackReader {
public:
    PackReader(std::span<const fs::path> shipped, std::span<const Section> sections, Diagnostics& diagnostics)
        : shipped_(shipped), sections_(sections), diagnostics_(diagnostics) {}

    Pack read(const std::string& name) {
        const fs::path path = path_from(name);
        std::error_code ignored;
        const bool is_file = fs::exists(path, ignored) && !fs::is_directory(path, ignored);
        std::optional<fs::path> manifest = name.empty() ? std::nullopt : manifest_in(path);
        if (!manifest)
            manifest = find_shipped(name, shipped_);
        pack_.where = {name};
        if (manifest)
            add_pack(*manifest);
        else if (is_file)
            add_file(path);
        else
            miss({name, {name}}, {});
        fill_sections();
        std::erase_if(pack_.removed, [&](const Text& removed) { return has_path(merged_, removed.text); });
        return std::move(pack_);
    }

private:
    void fail(const Where& where, std::string problem, std::string remedy) {
        diagnostics_.error(where, std::move(problem), std::move(remedy));
        pack_.is_whole = false;
    }

    void miss(const Text& name, const fs::path& from) {
        report_missing_pack(name, from, shipped_, diagnostics_);
        pack_.is_whole = false;
    }

    void add_pack(const fs::path& manifest_file) {
        Node document = read_yaml(manifest_file);
        const Manifest manifest = take_manifest(document);
        inherit(manifest, manifest_file);

        Node own{Shape::map};
        add_sections(own, std::move(document));
        for (const fs::path& file : entries_of(manifest_file.parent_path())) {
            if (is_yaml_file(file) && file.filename() != manifest_file.filename())
                add_sections(own, read_yaml(file));
            else if (is_csv_file(file))
                add_table(own, file);
        }
        lay_over(merged_, std::move(own));
        name_pack(manifest, folder_name(manifest_file), manifest_file);
    }

    /// A file that no pack would read goes over the pack beside it, or else over `base`.
    void add_file(const fs::path& file) {
        const Where where{to_utf8(file)};
        if (!is_yaml_file(file) && !is_csv_file(file))
            return fail(where, "this is not a pack or a file of one",
                        "give a pack's folder, or a .yaml or .csv file");
        const std::optional<fs::path> beside = manifest_in(file.parent_path());
        if (beside)
            add_pack(*beside);
        if (includes_file(files_, file))
            return;

        Node document = is_yaml_file(file) ? read_yaml(file) : Node{Shape::map};
        Manifest manifest = take_manifest(document);
        if (!beside && manifest.extends.empty())
            manifest.extends.push_back({"base", where});
        inherit(manifest, file);
        Node own{Shape::map};
        add_sections(own, std::move(document));
        if (is_csv_file(file))
            add_lone_table(own, file);
        lay_over(merged_, std::move(own));
        if (!beside)
            name_pack(manifest, to_utf8(file.stem()), file);
    }

    void name_pack(const Manifest& manifest, const std::string& default_name, const fs::path& file) {
        pack_.name = manifest.name.empty() ? default_name : manifest.name;
        pack_.description = manifest.description;
        pack_.where = {to_utf8(file)};
    }

    void inherit(const Manifest& manifest, const fs::path& file) {
        chain_.push_back(file);
        for (const Text& name : manifest.extends)
            extend(name, file);
        chain_.pop_back();
        for (const Text& path : manifest.remove)
            remove(path);
    }

    void extend(const Text& name, const fs::path& from) {
        const std::optional<fs::path> manifest = find_extended(name.text, from, shipped_);
        if (!manifest)
            return miss(name, from.parent_path());
        if (includes_file(chain_, *manifest)) {
            std::string circle;
            for (const fs::path& link : chain_)
                if (!circle.empty() || is_same_file(link, *manifest))
                    circle += folder_name(link) + " extends ";
            return fail(
                name.where,
                fmt::format("packs extend each other in a circle: {}{}", circle, folder_name(*manifest)),
                "remove one of these links");
        }
        if (includes_file(files_, *manifest))
            return;
        if (chain_.size() > limits::extends_depth)
            return fail(
                name.where,
                fmt::format("packs extend each other deeper than the limit of {}", limits::extends_depth),
                "fold some of them together");
        add_pack(*manifest);
    }

    void note_removed(const Text& path, const Node& gone) {
        pack_.removed.push_back(path);
        for (std::size_t i = 0; i < gone.keys.size(); ++i)
            note_removed({path.text + '.' + gone.keys[i].text, path.where}, gone.items[i]);
    }

    void remove(const Text& path) {
        // Two packs side by side may both remove a thing from the one that they share.
        const auto covers_it = [&](const Text& earlier) {
            return (path.text + ".").starts_with(earlier.text + ".");
        };
        if (const std::optional<Node> gone = remove_path(merged_, path.text)) {
            note_removed(path, *gone);
        } else if (pack_.is_whole && std::none_of(pack_.removed.begin(), pack_.removed.end(), covers_it)) {
            diagnostics_.error(
                path.where, fmt::format("cannot remove {}, since it is not inherited", in_quotes(path.text)),
                merged_.keys.empty() ? "name the pack that defines it in 'extends'"
                                     : suggest_path(merged_, path.text));
        }
    }

    /// Always a map.
    Node read_yaml(const fs::path& file) {
        const Where where{to_utf8(file)};
        files_.push_back(file);
        const std::optional<std::string> bytes = read_file(file, limits::yaml_bytes, where, diagnostics_);
        std::optional<Node> document =
            bytes ? try_parse_yaml(*bytes, where.file, diagnostics_) : std::nullopt;
        if (document && document->is_map())
            return std::move(*document);
        if (!document)
            pack_.is_whole = false;
        else if (document->shape != Shape::nothing)
            fail(document->where, "a file of a pack must be a map of sections",
                 "start with a section's name and a colon, or move this file to a folder inside the pack");
        return {Shape::map, {}, where};
    }

    Manifest take_manifest(Node& document) {
        Manifest manifest;
        for (const Field& field : type_of<Manifest>().fields)
            if (const std::optional<Node> given = document.take(field.name))
                bind_value(*given, field.type(), reinterpret_cast<char*>(&manifest) + field.offset,
                           field.name, diagnostics_);
        return manifest;
    }

    const Section* find_section(std::string_view key) const {
        const auto found = std::find_if(sections_.begin(), sections_.end(),
                                        [&](const Section& section) { return section.key == key; });
        return found == sections_.end() ? nullptr : &*found;
    }

    std::vector<std::string_view> section_keys(bool only_tables) const {
        std::vector<std::string_view> keys;
        for (const Section& section : sections_)
            if (section.is_csv || !only_tables)
                keys.push_back(section.key);
        return keys;
    }

    void add_sections(Node& own, Node document) {
        for (std::size_t i = 0; i < document.keys.size(); ++i) {
            const Section* section = find_section(document.keys[i].text);
            if (section == nullptr || section->is_csv) {
                report_misplaced(document.keys[i]);
                continue;
            }
            spell_out(document.items[i], *section->type);
            join_entry(own, std::move(document.keys[i]), std::move(document.items[i]), *section->type,
                       diagnostics_);
        }
    }

    void report_misplaced(const Text& key) {
        std::vector<std::string_view> known = section_keys(false);
        for (const Field& field : type_of<Manifest>().fields)
            known.push_back(field.name);
        if (find_section(key.text) != nullptr)
            diagnostics_.error(key.where, fmt::format("'{}' is a table, and is not read from YAML", key.text),
                               fmt::format("put its rows in {}.csv beside pack.yaml", key.text));
        else if (find_field(type_of<Manifest>(), key.text) != nullptr)
            diagnostics_.error(key.where, fmt::format("'{}' is about the whole pack", key.text),
                               "move it to pack.yaml");
        else
            diagnostics_.error(key.where, fmt::format("there is no section {}", in_quotes(key.text)),
                               suggest(key.text, known));
    }

    const Section* table_named_by(const fs::path& file) const {
        const Section* section = find_section(lower_case(to_utf8(file.stem())));
        return section != nullptr && section->is_csv ? section : nullptr;
    }

    void use_table(Node& own, const Section& section, const fs::path& file) {
        const Where where{to_utf8(file), 1};
        files_.push_back(file);
        join_entry(own, {std::string(section.key), where}, {Shape::scalar, where.file, where}, *section.type,
                   diagnostics_);
    }

    /// Other CSV files are left alone, since a level may be one.
    void add_table(Node& own, const fs::path& file) {
        if (const Section* section = table_named_by(file))
            return use_table(own, *section, file);
        const std::string stem = lower_case(to_utf8(file.stem()));
        for (const std::string_view key : section_keys(true))
            if (stem.find(key) != std::string::npos || suggest(stem, std::span(&key, 1)).ends_with('?'))
                diagnostics_.warning({to_utf8(file)}, "this table is not read as part of the pack",
                                     fmt::format("did you mean '{}.csv'?", key));
    }

    void add_lone_table(Node& own, const fs::path& file) {
        const std::vector<std::string_view> tables = section_keys(true);
        if (const Section* section = table_named_by(file))
            return use_table(own, *section, file);
        if (tables.empty())
            return fail({to_utf8(file)}, "packs have no tables", "give a .yaml file");
        diagnostics_.note({to_utf8(file)}, fmt::format("this table is read as '{}'", tables.front()));
        use_table(own, *find_section(tables.front()), file);
    }

    void fill_sections() {
        for (const Section& section : sections_) {
            const Node* given = merged_.find(section.key);
            if (given != nullptr && section.is_csv)
                fill_table(section, given->scalar);
            else if (given != nullptr)
                bind_value(*given, *section.type, section.value, section.key, diagnostics_);
            else if (section.type->kind == Kind::record && pack_.is_whole)
                bind_value({Shape::nothing, {}, pack_.where}, *section.type, section.value, section.key,
                           diagnostics_);
        }
    }

    void fill_table(const Section& section, const std::string& file) {
        const std::optional<std::string> bytes =
            read_file(path_from(file), limits::csv_bytes, {file}, diagnostics_);
        if (!bytes || !bind_csv(*bytes, file, *section.type, section.value, diagnostics_))
            pack_.is_whole = false;
    }

    std::span<const fs::path> shipped_;
    std::span<const Section> sections_;
    Diagnostics& diagnostics_;
    Pack pack_;
    Node merged_{Shape::map};
    std::vector<fs::path> files_; ///< All that were taken in.
    std::vector<fs::path> chain_; ///< The manifests that are waiting for those that they extend.
};

} // namespace

void describe(Fields<PackFile>& fields) {
    fields.add("path", &PackFile::path, "Its folder and name.");
    fields.add("bytes", &PackFile::bytes, "What it holds.");
}

Pack read_pack(const std::string& pack, std::span<const fs::path> shipped, std::span<const Section> sections,
               Diagnostics& diagnostics, std::span<const PackFile> /*files*/) {
    return PackReader(shipped, sections, diagnostics).read(pack);
}

} // namespace kith
