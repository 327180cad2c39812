patchbay_library(models
    SOURCES
        activity/activitymodel.cpp activity/activitymodel.h
        agents/accessrulemodel.cpp agents/accessrulemodel.h
        agents/accessstore.cpp agents/accessstore.h
        agents/accesstablemodel.cpp agents/accesstablemodel.h
        agents/agentlistmodel.cpp agents/agentlistmodel.h
        agents/agentsetup.cpp agents/agentsetup.h
        agents/agenttablemodel.cpp agents/agenttablemodel.h
        agents/connectionstore.cpp agents/connectionstore.h
        agents/offeredtoolmodel.cpp agents/offeredtoolmodel.h
        catalog/catalogmodel.cpp catalog/catalogmodel.h
        catalog/installstore.cpp catalog/installstore.h
        common/bulkedit.cpp common/bulkedit.h
        common/fetchingmodel.cpp common/fetchingmodel.h
        common/format.cpp common/format.h
        common/serverstore.cpp common/serverstore.h
        history/pasteditmodel.cpp history/pasteditmodel.h
        hosts/hoststore.cpp hosts/hoststore.h
        secrets/draftvariables.cpp secrets/draftvariables.h
        secrets/variablemodel.cpp secrets/variablemodel.h
        servers/failurenotifier.cpp servers/failurenotifier.h
        servers/logmodel.cpp servers/logmodel.h
        servers/resourcepromptmodel.cpp servers/resourcepromptmodel.h
        servers/serverpurpose.cpp servers/serverpurpose.h
        servers/serversettingsstore.cpp servers/serversettingsstore.h
        servers/servertablemodel.cpp servers/servertablemodel.h
        servers/signinstore.cpp servers/signinstore.h
        servers/trafficmodel.cpp servers/trafficmodel.h
        tools/rulelistmodel.cpp tools/rulelistmodel.h
        tools/toolranking.cpp tools/toolranking.h
        tools/tooltablemodel.cpp tools/tooltablemodel.h
    PUBLIC patchbay_api
    PRIVATE patchbay_connect
)
