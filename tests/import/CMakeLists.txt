find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)

kith_tests(import kith_import kith_nav ZLIB::ZLIB zstd::libzstd_shared)
