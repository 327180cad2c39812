patchbay_library(api
    SOURCES
        commands/accesscommands.h
        commands/activitycommands.h
        commands/agentcommands.h
        commands/callcommands.h
        commands/catalogcommands.h
        commands/commands.h
        commands/configcommands.h
        commands/connectcommands.h
        commands/diagnosticscommands.h
        commands/entrykeycommands.h
        commands/importcommands.h
        commands/profilecommands.h
        commands/questions.h
        commands/secretcommands.h
        commands/sandboxcommands.h
        commands/savedcallcommands.h
        commands/servercommands.h
        commands/sessioncommands.h
        commands/signincommands.cpp commands/signincommands.h
        diagnosticsreport.cpp diagnosticsreport.h
        host.cpp host.h
        hostaddress.cpp hostaddress.h
        hostmanager.h
        importing.cpp importing.h
        signinlauncher.h
        values/logline.cpp values/logline.h
        values/status.cpp values/status.h
        values/tool.cpp values/tool.h
    PUBLIC patchbay_agents patchbay_catalog patchbay_import patchbay_traffic
)
