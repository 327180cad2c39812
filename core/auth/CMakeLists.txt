patchbay_library(auth
    SOURCES
        account.cpp account.h
        callback/callbacklistener.cpp callback/callbacklistener.h
        grants/clientgrant.cpp grants/clientgrant.h
        grants/codegrant.cpp grants/codegrant.h
        grants/devicegrant.cpp grants/devicegrant.h
        grants/revocation.cpp grants/revocation.h
        grants/tokenrefresh.cpp grants/tokenrefresh.h
        provider/authcontext.h
        provider/clientregistration.cpp provider/clientregistration.h
        provider/discovery.cpp provider/discovery.h
        provider/oauthreply.cpp provider/oauthreply.h
        signinflow.cpp signinflow.h
        signinplan.cpp signinplan.h
        tokens/credentials.cpp tokens/credentials.h
        tokens/tokenlock.cpp tokens/tokenlock.h
        tokens/tokenstore.cpp tokens/tokenstore.h
    PUBLIC patchbay_api patchbay_net
)
