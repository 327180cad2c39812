# toml++ as the distribution built it. Compiled from its headers with other flags, 3.3 aborts on some mistyped text.
patchbay_library(import
    SOURCES
        agentservers.cpp agentservers.h
        catalogsnippet.cpp catalogsnippet.h
        commandsnippet.cpp commandsnippet.h
        draftbuilder.cpp draftbuilder.h
        importedentry.cpp importedentry.h
        installers.cpp installers.h
        installlinks.cpp installlinks.h
        localserver.cpp localserver.h
        placeholders.cpp placeholders.h
        sameserver.cpp sameserver.h
        snippet.cpp snippet.h
        sources/claudecode.cpp
        sources/codex.cpp
        sources/commonkeys.cpp
        sources/copilot.cpp
        sources/document.cpp sources/document.h
        sources/editors.cpp
        sources/gemini.cpp
        sources/goose.cpp
        sources/oauthkeys.cpp
        sources/opencode.cpp
        sources/references.cpp sources/references.h
        sources/source.cpp sources/source.h
        sources/toolrules.cpp sources/toolrules.h
        sources/translation.cpp sources/translation.h
        sources/translators.h
        sources/zed.cpp
        suggestedname.cpp suggestedname.h
    PUBLIC patchbay_agents patchbay_config
    PRIVATE patchbay_catalog patchbay_connect PkgConfig::tomlplusplus
)
