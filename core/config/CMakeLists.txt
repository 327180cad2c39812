# The part of the config layer that touches no file. The window may use it.
patchbay_library(config
    SOURCES
        configreader.cpp configreader.h
        dotenv.cpp dotenv.h
        entrychange.cpp entrychange.h
        entrydraft.cpp entrydraft.h
        entryreader.cpp entryreader.h
        entryschema.cpp entryschema.h
        entrytext.cpp entrytext.h
        environment.cpp environment.h
        expander.cpp expander.h
        filterchange.cpp filterchange.h
        glob.cpp glob.h
        hermesquirks.cpp hermesquirks.h
        networksettings.cpp networksettings.h
        oauthsettings.cpp oauthsettings.h
        platforms.cpp platforms.h
        secretkeeper.cpp secretkeeper.h
        secretsources.cpp secretsources.h
        serverentry.cpp serverentry.h
        texthunk.cpp texthunk.h
        textlines.cpp textlines.h
        toolfilter.cpp toolfilter.h
        toolnames.cpp toolnames.h
        yamldocument.cpp yamldocument.h
        yamleditor.cpp yamleditor.h
        yamlemitter.cpp yamlemitter.h
        yamlsplicer.cpp yamlsplicer.h
        yamlvalue.cpp yamlvalue.h
    PUBLIC patchbay_base
    PRIVATE PkgConfig::libyaml PkgConfig::yamlcpp
)

target_compile_definitions(patchbay_config PRIVATE PATCHBAY_CLIENT_METADATA_URL="${PATCHBAY_CLIENT_METADATA_URL}")

patchbay_library(configfiles
    SOURCES
        configfiles.cpp configfiles.h
        home.cpp home.h
        homesettings.cpp homesettings.h
    PUBLIC patchbay_config
)
