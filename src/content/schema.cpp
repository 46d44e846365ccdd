#include "content/bind.hpp"
#include "content/described.hpp"
#include "content/pack.hpp"
#include "content/pack_folder.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <map>

namespace kith {

namespace {

using Json = nlohmann::ordered_json;

Json any_of(Json first, Json second) {
    return {{"anyOf", Json::array({std::move(first), std::move(second)})}};
}

/// Each record is defined once, under the path where it first appears, so that one can hold itself.
class SchemaWriter {
public:
    Json write(std::span<const Section> sections) {
        Json properties = properties_of(type_of<Manifest>(), "pack");
        for (const Section& section : sections) {
            if (section.is_csv || section.format != nullptr)
                continue;
            const std::string key(section.key);
            properties[key] = described(schema_of(*section.type, {}, key), std::string(section.doc));
        }
        return {{"$schema", "http://json-schema.org/draft-07/schema#"},
                {"title", "A YAML file of a Kith pack"},
                {"type", Json::array({"object", "null"})},
                {"properties", std::move(properties)},
                {"additionalProperties", false},
                {"definitions", std::move(definitions_)}};
    }

private:
    /// Draft 7 ignores whatever stands beside a reference.
    static Json described(Json schema, const std::string& doc) {
        if (schema.contains("$ref"))
            schema = {{"allOf", Json::array({std::move(schema)})}};
        schema["description"] = doc;
        return schema;
    }

    Json schema_of(const Type& type, const Field& field, const std::string& path) {
        switch (type.kind) {
        case Kind::boolean: return {{"enum", Json::array({true, false, "yes", "no", "on", "off", 1, 0})}};
        case Kind::integer:
        case Kind::id:
        case Kind::real: return number_schema(type, field);
        case Kind::string:
        case Kind::text: return {{"type", Json::array({"string", "number", "boolean", "null"})}};
        case Kind::choice: return {{"enum", type.choices}};
        case Kind::record: return {{"$ref", "#/definitions/" + define(type, path)}};
        case Kind::list: return list_schema(type, field, path);
        case Kind::table:
            return {{"type", Json::array({"object", "null"})},
                    {"additionalProperties", schema_of(type.element(), field, path)}};
        case Kind::optional: return any_of(schema_of(type.element(), field, path), {{"type", "null"}});
        }
        return {};
    }

    static Json number_schema(const Type& type, const Field& field) {
        Json schema{{"type", type.kind == Kind::real ? "number" : "integer"}};
        if (std::isfinite(field.low))
            schema["minimum"] = field.low;
        else if (!type.is_signed)
            schema["minimum"] = 0;
        if (std::isfinite(field.high))
            schema["maximum"] = field.high;
        if (type.kind == Kind::id)
            return any_of(std::move(schema), {{"type", "null"}});
        if (type.kind == Kind::real && takes_time_of_day(field))
            return any_of(std::move(schema), {{"type", "string"}, {"pattern", "^[0-2]?[0-9]:[0-5][0-9]$"}});
        return schema;
    }

    Json list_schema(const Type& type, const Field& field, const std::string& path) {
        const Json item = schema_of(type.element(), field, path);
        if (type.fixed_count > 0)
            return {{"type", "array"},
                    {"items", item},
                    {"minItems", type.fixed_count},
                    {"maxItems", type.fixed_count}};
        Json list{{"type", Json::array({"array", "null"})}, {"items", item}};
        const Json is_scalar{{"type", Json::array({"string", "number", "boolean"})}};
        return any_of(std::move(list), {{"allOf", Json::array({is_scalar, item})}});
    }

    std::string define(const Type& record, const std::string& path) {
        const auto [named, is_new] = names_.emplace(&record, path);
        if (!is_new)
            return named->second;
        definitions_[path] = nullptr;
        Json schema{{"type", Json::array({"object", "null"})},
                    {"properties", properties_of(record, path)},
                    {"additionalProperties", false}};
        if (const Field* shorthand = shorthand_of(record)) {
            const Json is_no_map{{"type", Json::array({"string", "number", "boolean", "array"})}};
            const Json value =
                schema_of(shorthand->type(), *shorthand, path + "." + std::string(shorthand->name));
            schema = any_of(std::move(schema), {{"allOf", Json::array({is_no_map, value})}});
        }
        definitions_[path] = std::move(schema);
        return path;
    }

    Json properties_of(const Type& record, const std::string& path) {
        Json properties = Json::object();
        for (const Field& field : record.fields) {
            const std::string name(field.name);
            const std::string unit =
                field.unit_name.empty() ? "" : " Unit: " + std::string(field.unit_name) + ".";
            Json schema =
                described(schema_of(field.type(), field, path + "." += name), std::string(field.doc) + unit);
            const std::string initial = json_of(Value{&record, record.defaults}.field(field));
            if (!field.is_required && !is_blank_json(initial) && !initial.starts_with('{'))
                schema["default"] = Json::parse(initial);
            properties[name] = std::move(schema);
        }
        return properties;
    }

    std::map<const Type*, std::string> names_;
    Json definitions_ = Json::object();
};

} // namespace

std::string pack_schema(std::span<const Section> sections) {
    return SchemaWriter().write(sections).dump(2) + "\n";
}

} // namespace kith
