patchbay_library(models
    SOURCES
        activitymodel.cpp activitymodel.h
        agentsetup.cpp agentsetup.h
        agenttablemodel.cpp agenttablemodel.h
        hoststore.cpp hoststore.h
        logmodel.cpp logmodel.h
        offeringmodel.cpp offeringmodel.h
        rulelistmodel.cpp rulelistmodel.h
        serverstore.cpp serverstore.h
        servertablemodel.cpp servertablemodel.h
        signinstore.cpp signinstore.h
        tooltablemodel.cpp tooltablemodel.h
        uritemplate.cpp uritemplate.h
        wording.cpp wording.h
    PUBLIC patchbay_api
    PRECOMPILE <QtCore>
)
