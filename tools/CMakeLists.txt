add_subdirectory(import)
add_subdirectory(map)
add_subdirectory(store)
add_subdirectory(cli)
