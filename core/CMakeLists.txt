# The layers of the core, in order: each may use only those above it.

add_subdirectory(base)
add_subdirectory(config)
add_subdirectory(import)
add_subdirectory(api)
add_subdirectory(net)
add_subdirectory(auth)
add_subdirectory(transport)
add_subdirectory(protocol)
add_subdirectory(engine)
add_subdirectory(gateway)
add_subdirectory(host)
add_subdirectory(remote)
