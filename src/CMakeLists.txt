# A module may use only those above it.
add_subdirectory(core)
add_subdirectory(content)
add_subdirectory(space/level)

add_subdirectory(space/town)

add_subdirectory(space/nav)

add_subdirectory(space/crowd)
