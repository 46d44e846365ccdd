find_package(CLI11 REQUIRED)
find_package(CURL 7.84 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
find_package(TBB REQUIRED)
find_package(yaml-cpp REQUIRED)

# It uses the public API alone, and cannot see the runtime's headers.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(kith-cli ${sources})
kith_defaults(kith-cli)
kith_optimise_lightly(kith-cli)
add_executable(Kith::cli ALIAS kith-cli)
set_target_properties(kith-cli PROPERTIES OUTPUT_NAME kith EXPORT_NAME cli)
kith_install_program(kith-cli)
target_include_directories(kith-cli PRIVATE ${PROJECT_SOURCE_DIR}/tools)
target_link_libraries(kith-cli PRIVATE
  Kith::import Kith::inspector Kith::models Kith::store Kith::voice $<LINK_ONLY:kith_calls> $<LINK_ONLY:kith_map>
  CLI11::CLI11 CURL::libcurl fmt::fmt hwy::hwy nlohmann_json::nlohmann_json OpenSSL::Crypto PkgConfig::sndfile TBB::tbb yaml-cpp)

# The program finds the shipped packs and the catalogue of models in ../share/kith.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/kith)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/packs ${PROJECT_BINARY_DIR}/share/kith/packs SYMBOLIC RESULT linked)
if(NOT linked EQUAL 0)
  file(COPY ${PROJECT_SOURCE_DIR}/packs DESTINATION ${PROJECT_BINARY_DIR}/share/kith)
endif()
configure_file(${PROJECT_SOURCE_DIR}/backends/models.yaml ${PROJECT_BINARY_DIR}/share/kith COPYONLY)
if(KITH_INSTALL)
  install(FILES ${PROJECT_SOURCE_DIR}/backends/models.yaml DESTINATION ${KITH_INSTALL_PACKSDIR}/..)
endif()
