patchbay_library(catalog
    SOURCES
        addedservers.cpp addedservers.h
        builtincatalog.cpp builtincatalog.h
        catalogentry.cpp catalogentry.h
        entrytemplate.cpp entrytemplate.h
        inputcollector.cpp inputcollector.h
        install.cpp install.h
        packagecommand.cpp packagecommand.h
        registryaddress.cpp registryaddress.h
        runtimecheck.cpp runtimecheck.h
        serverjson.cpp serverjson.h
    PUBLIC patchbay_config
    PRIVATE patchbay_search
)
# Not in patchbay_resources, which the CLI does not link.
qt_add_resources(patchbay_catalog catalog PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES "${PROJECT_SOURCE_DIR}/resources/catalog/servers.yaml"
)
