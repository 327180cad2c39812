patchbay_library(models
    SOURCES
        activitymodel.cpp activitymodel.h
        agentsetup.cpp agentsetup.h
        agenttablemodel.cpp agenttablemodel.h
        callcounts.cpp callcounts.h
        fetchingmodel.cpp fetchingmodel.h
        hoststore.cpp hoststore.h
        logmodel.cpp logmodel.h
        offeringmodel.cpp offeringmodel.h
        pasteditmodel.cpp pasteditmodel.h
        rulelistmodel.cpp rulelistmodel.h
        serverstore.cpp serverstore.h
        servertablemodel.cpp servertablemodel.h
        signinstore.cpp signinstore.h
        tooltablemodel.cpp tooltablemodel.h
        trafficmodel.cpp trafficmodel.h
        troublewatch.cpp troublewatch.h
        uritemplate.cpp uritemplate.h
        wording.cpp wording.h
    PUBLIC patchbay_api
)
