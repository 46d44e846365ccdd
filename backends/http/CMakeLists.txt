find_package(CURL REQUIRED)
kith_backend(http CURL::libcurl)
