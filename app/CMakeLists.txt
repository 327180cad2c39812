patchbay_library(appcommon
    SOURCES
        common/homeoptions.cpp common/homeoptions.h
        common/sidethread.h
        hosts/apphostmanager.cpp hosts/apphostmanager.h
        hosts/askpass.cpp hosts/askpass.h
        signin/browserlauncher.cpp signin/browserlauncher.h
        signin/browsersignin.cpp signin/browsersignin.h
    PUBLIC patchbay_host
)

add_executable(patchbay-cli
        cli/accessverbs.cpp
        cli/agentverbs.cpp
        cli/callverb.cpp
        cli/catalogverbs.cpp
        cli/commandline.cpp cli/commandline.h
        cli/connectverbs.cpp
        cli/console.cpp cli/console.h
        cli/doctorverb.cpp
        cli/editverbs.cpp
        cli/engineverbs.cpp
        cli/importverb.cpp
        cli/invocation.cpp cli/invocation.h
        cli/logsverb.cpp
        cli/main.cpp
        cli/reportverbs.cpp
        cli/sandboxverbs.cpp
        cli/signinverbs.cpp
        cli/terminalinput.cpp cli/terminalinput.h
        cli/terminalsignin.cpp cli/terminalsignin.h
        cli/verbs.h
)
patchbay_apply_settings(patchbay-cli)
target_link_libraries(patchbay-cli PRIVATE patchbay_appcommon patchbay_import)

add_executable(patchbay WIN32 panel/main.cpp panel/singlewindow.cpp panel/singlewindow.h)
patchbay_apply_settings(patchbay WIDGETS)
target_link_libraries(patchbay PRIVATE patchbay_appcommon patchbay_ui)

add_dependencies(patchbay patchbay-cli) # It is the window's SSH_ASKPASS.

if(PATCHBAY_SIGNIN_BROWSER)
    find_package(Qt6 REQUIRED COMPONENTS WebEngineWidgets)
    add_executable(patchbay-signin browser/browserwindow.cpp browser/browserwindow.h browser/main.cpp)
    patchbay_apply_settings(patchbay-signin WIDGETS)
    target_link_libraries(patchbay-signin PRIVATE patchbay_ui Qt6::WebEngineWidgets)
endif()

if(WIN32)
    set_target_properties(patchbay PROPERTIES DISABLE_PRECOMPILE_HEADERS ON) # Qt defines more for its entry point.
    enable_language(RC)
    configure_file(../packaging/windows/program.rc.in program.rc @ONLY)
    foreach(program patchbay patchbay-cli)
        target_sources(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/program.rc")
        target_link_options(${program} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>) # The resources have one.
    endforeach()
else()
    # Where the archive, and a copy on a remote host, have their libraries. Unlike RUNPATH, RPATH also counts for what
    # those libraries load. Unlike LD_LIBRARY_PATH, it does not reach the servers.
    foreach(program patchbay patchbay-cli)
        set_property(TARGET ${program} APPEND PROPERTY BUILD_RPATH "$ORIGIN/../lib/patchbay")
        set_property(TARGET ${program} APPEND PROPERTY INSTALL_RPATH "$ORIGIN/../lib/patchbay")
        target_link_options(${program} PRIVATE LINKER:--disable-new-dtags)
    endforeach()
endif()
