patchbay_library(appcommon
    SOURCES
        common/homeoptions.cpp common/homeoptions.h
        common/posixsignals.cpp common/posixsignals.h
        common/sidethread.cpp common/sidethread.h
        hosts/apphostdesk.cpp hosts/apphostdesk.h
        hosts/askpass.cpp hosts/askpass.h
        hosts/deskrelay.cpp hosts/deskrelay.h
        signin/browserhalf.cpp signin/browserhalf.h
        signin/browserlauncher.cpp signin/browserlauncher.h
        signin/doorway.h
        signin/localsignindesk.cpp signin/localsignindesk.h
    PUBLIC patchbay_remote
)

add_executable(patchbay-cli
        cli/agentverbs.cpp
        cli/callverb.cpp
        cli/commandline.cpp cli/commandline.h
        cli/console.cpp cli/console.h
        cli/doctorverb.cpp
        cli/editverbs.cpp
        cli/importverb.cpp
        cli/engineverbs.cpp
        cli/invocation.cpp cli/invocation.h
        cli/logsverb.cpp
        cli/main.cpp
        cli/posixinput.cpp cli/posixinput.h
        cli/remoteverbs.cpp
        cli/reportverbs.cpp
        cli/signinverbs.cpp
        cli/terminalsignin.cpp cli/terminalsignin.h
        cli/verbs.h
)
patchbay_apply_settings(patchbay-cli)
target_link_libraries(patchbay-cli PRIVATE patchbay_appcommon patchbay_import)

add_executable(patchbay panel/main.cpp panel/singlewindow.cpp panel/singlewindow.h)
patchbay_apply_settings(patchbay)
target_link_libraries(patchbay PRIVATE patchbay_appcommon patchbay_ui)

add_dependencies(patchbay patchbay-cli) # It is the window's SSH_ASKPASS.

if(PATCHBAY_SIGNIN_BROWSER)
    find_package(Qt6 REQUIRED COMPONENTS WebEngineWidgets)
    add_executable(patchbay-signin browser/browserwindow.cpp browser/browserwindow.h browser/main.cpp)
    patchbay_apply_settings(patchbay-signin)
    target_link_libraries(patchbay-signin PRIVATE patchbay_ui Qt6::WebEngineWidgets)
endif()
