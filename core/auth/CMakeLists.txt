patchbay_library(auth
    SOURCES
        account.cpp account.h
        authcontext.h
        authorizer.h
        callbacklistener.cpp callbacklistener.h
        callbackpage.cpp callbackpage.h
        challenge.cpp challenge.h
        clientidentity.cpp clientidentity.h
        codegrant.cpp codegrant.h
        credentials.cpp credentials.h
        devicegrant.cpp devicegrant.h
        discovery.cpp discovery.h
        documentfile.cpp documentfile.h
        errands.cpp errands.h
        oauthreply.cpp oauthreply.h
        providers.cpp providers.h
        renewal.cpp renewal.h
        revocation.cpp revocation.h
        signinflow.cpp signinflow.h
        signinplan.cpp signinplan.h
        signinrecord.cpp signinrecord.h
        signinsave.cpp signinsave.h
        tokenlock.cpp tokenlock.h
        tokenstore.cpp tokenstore.h
    PUBLIC patchbay_api patchbay_net patchbay_configfiles
)
