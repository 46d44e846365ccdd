find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
find_program(KITH_NPM NAMES npm npm.cmd REQUIRED DOC "Builds the inspector's page, with Node 18 or later")

# The page is built from a copy, so that nothing is written among the sources.
set(web ${CMAKE_CURRENT_SOURCE_DIR}/web)
set(copy ${CMAKE_CURRENT_BINARY_DIR}/web)
set(manifests ${web}/package.json ${web}/package-lock.json ${web}/.npmrc)
set(settings ${web}/index.html ${web}/tsconfig.json ${web}/vite.config.ts)
file(GLOB_RECURSE page_sources CONFIGURE_DEPENDS ${web}/src/*)
file(MAKE_DIRECTORY ${copy})
add_custom_command(OUTPUT ${copy}/installed WORKING_DIRECTORY ${copy} VERBATIM
  COMMAND ${CMAKE_COMMAND} -E copy ${manifests} .
  COMMAND ${KITH_NPM} ci --omit=dev --prefer-offline --silent
  COMMAND ${CMAKE_COMMAND} -E touch installed
  DEPENDS ${manifests} COMMENT "Installing the page's packages")
add_custom_command(OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/page.cpp WORKING_DIRECTORY ${copy} VERBATIM
  COMMAND ${CMAKE_COMMAND} -E rm -rf src
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${web}/src src
  COMMAND ${CMAKE_COMMAND} -E copy ${settings} .
  COMMAND ${KITH_NPM} run --silent build
  COMMAND ${CMAKE_COMMAND} -DROOT=${copy}/dist "-DFILES=index.html;page.js;page.css;tap.js" -DOUTPUT=../page.cpp
          -DHEADER=inspector/page.hpp -DNAMESPACE=kith::inspector -P ${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake
  DEPENDS ${copy}/installed ${settings} ${page_sources} ${PROJECT_SOURCE_DIR}/cmake/EmbedFiles.cmake
  COMMENT "Building the inspector's page")

# What a game links beside Kith::kith. It uses the public API alone.
kith_module(inspector USES calls guide LINKS fmt::fmt nlohmann_json::nlohmann_json PkgConfig::httplib Threads::Threads)
target_sources(kith_inspector PRIVATE page.cpp)
set_source_files_properties(page.cpp touring.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(httplib_VERSION VERSION_LESS 0.17)
  target_compile_definitions(kith_inspector PRIVATE KITH_METERS_REQUESTS)
endif()
kith_library(inspector FROM inspector)
