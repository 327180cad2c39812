# What is installed. On Linux it is in a component for each Debian package.

if(WIN32)
    install(TARGETS patchbay patchbay-cli)
    install(FILES ../README.md ../README.zh-CN.md client-metadata.json TYPE DOC)
    install(FILES ../LICENSE RENAME LICENSE.txt TYPE DOC)
    install(DIRECTORY ../docs TYPE DOC)
    return()
endif()

configure_file(patchbay.service.in patchbay.service @ONLY)

foreach(program patchbay-cli patchbay patchbay-signin)
    if(TARGET ${program})
        install(TARGETS ${program} COMPONENT ${program})
        install(FILES man/${program}.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1" COMPONENT ${program})
    endif()
endforeach()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME patchbay-cli)
install(FILES ../README.md ../README.zh-CN.md client-metadata.json TYPE DOC)
install(DIRECTORY ../docs TYPE DOC)
install(FILES patchbay-cli.bash RENAME patchbay-cli DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/patchbay.service" DESTINATION lib/systemd/user)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME patchbay)
install(FILES patchbay.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES local.patchbay.Patchbay.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES ../resources/icons/patchbay.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")

# A Debian package has its copyright file instead.
install(FILES ../LICENSE TYPE DOC COMPONENT license)
