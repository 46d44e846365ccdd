/// One reader for each format. Each reports errors or throws a `Fault`.
#pragma once

#include "import/document.hpp"

namespace kith::importing {

Level import_movingai(const Input& input);
Level import_tiled(const Input& input, const Element& root);
Level import_geojson(const Input& input, const Element& root);
Level import_osm_xml(const Input& input);
Level import_osm_pbf(const Input& input);
Level import_obj(const Input& input);
Level import_gltf(const Input& input); ///< Text or binary.

} // namespace kith::importing
