patchbay_library(connect
    SOURCES
        agentconfig.cpp agentconfig.h
        configtext.cpp configtext.h
        jsonconfig.cpp
        jsonoutline.cpp jsonoutline.h
        maskedchange.cpp
        splicer.cpp splicer.h
        textnode.h
        tomlconfig.cpp
        tomloutline.cpp tomloutline.h
        yamlconfig.cpp
    PUBLIC patchbay_agents
    PRIVATE PkgConfig::tomlplusplus
)
