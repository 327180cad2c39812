patchbay_library(agents
    SOURCES
        access.cpp access.h
        accesschange.cpp accesschange.h
        agentscope.cpp agentscope.h
        agentsfile.cpp agentsfile.h
        agentsyaml.cpp agentsyaml.h
        endpointtokens.cpp endpointtokens.h
        foundagents.cpp foundagents.h
        knownagents.cpp knownagents.h
        tooloverride.cpp tooloverride.h
    PUBLIC patchbay_config
)
