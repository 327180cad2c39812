patchbay_library(api
    SOURCES
        activitycommands.h
        agentcommands.h
        callcommands.h
        checkupcommands.cpp checkupcommands.h
        commands.h
        configcommands.h
        diagnostics.cpp diagnostics.h
        host.cpp host.h
        hostaddress.cpp hostaddress.h
        hostdesk.h
        logline.cpp logline.h
        questions.h
        servercommands.cpp servercommands.h
        signincommands.cpp signincommands.h
        signindesk.h
        status.cpp status.h
        tool.cpp tool.h
        trafficcommands.h
    PUBLIC patchbay_config
)
