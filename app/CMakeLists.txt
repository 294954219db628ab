add_subdirectory(service)
add_subdirectory(formats)
add_subdirectory(cli)
