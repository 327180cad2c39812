patchbay_library(appcommon
    SOURCES
        common/homeoptions.cpp common/homeoptions.h
        common/posixsignals.cpp common/posixsignals.h
    PUBLIC patchbay_host
)

add_executable(patchbay-cli
        cli/callverb.cpp
        cli/commandline.cpp cli/commandline.h
        cli/console.cpp cli/console.h
        cli/editverbs.cpp
        cli/invocation.cpp cli/invocation.h
        cli/logsverb.cpp
        cli/main.cpp
        cli/reportverbs.cpp
        cli/verbs.h
)
patchbay_apply_settings(patchbay-cli)
target_link_libraries(patchbay-cli PRIVATE patchbay_appcommon)
target_precompile_headers(patchbay-cli PRIVATE <QtCore> <nlohmann/json.hpp>)

add_executable(patchbay panel/main.cpp)
patchbay_apply_settings(patchbay)
target_link_libraries(patchbay PRIVATE patchbay_appcommon patchbay_ui)

install(TARGETS patchbay patchbay-cli)
