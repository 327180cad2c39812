patchbay_library(config
    SOURCES
        edit/entrychange.cpp edit/entrychange.h
        edit/entrytext.cpp edit/entrytext.h
        edit/keychange.cpp edit/keychange.h
        edit/keyreport.cpp edit/keyreport.h
        edit/sandboxchange.cpp edit/sandboxchange.h
        edit/secretmover.cpp edit/secretmover.h
        edit/toplevelkeys.cpp edit/toplevelkeys.h
        edit/variablechange.cpp edit/variablechange.h
        entry/configreader.cpp entry/configreader.h
        entry/entrychecks.cpp entry/entrychecks.h
        entry/entrydraft.cpp entry/entrydraft.h
        entry/entrykeys.cpp entry/entrykeys.h
        entry/entryreader.cpp entry/entryreader.h
        entry/hermesquirks.cpp entry/hermesquirks.h
        entry/keyvalues.cpp entry/keyvalues.h
        entry/networksettings.cpp entry/networksettings.h
        entry/oauthsettings.h
        entry/serverentry.cpp entry/serverentry.h
        env/dotenv.cpp env/dotenv.h
        env/environment.cpp env/environment.h
        env/variableexpander.cpp env/variableexpander.h
        filter/bulkchange.cpp filter/bulkchange.h
        filter/filterchange.cpp filter/filterchange.h
        filter/namewords.cpp filter/namewords.h
        filter/rulesynthesis.cpp filter/rulesynthesis.h
        filter/toolfilter.cpp filter/toolfilter.h
        filter/toolnames.cpp filter/toolnames.h
        profilename.cpp profilename.h
        sandbox/hostrule.cpp sandbox/hostrule.h
        sandbox/sandboxpolicy.cpp sandbox/sandboxpolicy.h
        sandbox/wrappedentry.cpp sandbox/wrappedentry.h
        settings.h
        store/configfiles.cpp store/configfiles.h
        store/home.cpp store/home.h
        store/profiles.cpp store/profiles.h
        store/settingsfile.cpp store/settingsfile.h
        yaml/textlines.cpp yaml/textlines.h
        yaml/yamldocument.cpp yaml/yamldocument.h
        yaml/yamleditor.cpp yaml/yamleditor.h
        yaml/yamlemitter.cpp yaml/yamlemitter.h
        yaml/yamlsplicer.cpp yaml/yamlsplicer.h
        yaml/yamlvalue.cpp yaml/yamlvalue.h
    PUBLIC patchbay_storage
    PRIVATE PkgConfig::libyaml PkgConfig::yamlcpp
)

target_compile_definitions(patchbay_config PRIVATE PATCHBAY_CLIENT_METADATA_URL="${PATCHBAY_CLIENT_METADATA_URL}")
