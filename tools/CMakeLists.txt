add_subdirectory(import)
add_subdirectory(map)
add_if_there(store)
add_subdirectory(cli)
